// The bot's clock is not the browser's. This shows it, and lets the viewer skip ahead.
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const relative = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
const dated = new Intl.DateTimeFormat("en-GB", {
  weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZone: "UTC",
});
const face = Object.assign(document.createElement("span"), { id: "clock" });
document.querySelector(".channel-heading").append(face);
let now = 0;

export function setTime(time) {
  now = Date.parse(time);
  face.textContent = dated.format(now);
  countDown();
}

export function countDown() {
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    // The page does not keep a timestamp's style, but only a relative one has these words.
    if (!/^(in |now|tomorrow|yesterday|next |last )| ago$/.test(time.textContent)) continue;
    const seconds = Math.round((Date.parse(time.dateTime) - now) / 1000);
    const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
    const text = relative.format(Math.round(seconds / size), unit);
    time.ariaLive = "off";
    if (time.textContent !== text) time.textContent = text;
  }
}

export function offerSkips(skip) {
  const menu = Object.assign(document.createElement("select"), { ariaLabel: "Skip ahead" });
  const title = Object.assign(new Option("Skip ahead", ""), { hidden: true });
  menu.append(title, new Option("An hour", "hour"), new Option("A day", "day"), new Option("A week", "week"));
  menu.addEventListener("change", () => {
    skip(menu.value);
    menu.value = "";
  });
  document.querySelector(".viewer-control").after(menu);
}
