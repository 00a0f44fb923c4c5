// The row of places above the messages: the channel, the viewer's DM and the threads.
const READ = `read${location.hash}`;
const SIGNS = { channel: "#", dm: "@", thread: "🧵 " };
const row = Object.assign(document.createElement("nav"), { id: "places", ariaLabel: "Places" });
document.querySelector(".channel-header").prepend(row);
const read = JSON.parse(sessionStorage.getItem(READ)) ?? {};
let drawn;

export const placeName = (place) => SIGNS[place.kind] + place.name;

export function drawPlaces({ places, viewerId, channelId }, visit) {
  const key = (place) => `${viewerId}:${place.id}`;
  const here = places.find((place) => place.id === channelId);
  if (here) read[key(here)] = here.newest;
  sessionStorage.setItem(READ, JSON.stringify(read));
  const tabs = places.map((place) => ({
    id: place.id,
    name: placeName(place),
    current: place === here,
    unread: BigInt(place.newest) > BigInt(read[key(place)] ?? 0),
  }));
  if (drawn === JSON.stringify(tabs)) return; // A new button would lose a tap that is under way.
  drawn = JSON.stringify(tabs);
  row.replaceChildren(...tabs.map(({ id, name, current, unread }) => {
    const tab = Object.assign(document.createElement("button"), {
      type: "button", textContent: name, ariaCurrent: current, onclick: () => visit(id),
    });
    if (unread) Object.assign(tab, { className: "unread", title: "New messages" });
    return tab;
  }));
  row.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
