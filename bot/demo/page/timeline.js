// This wraps simcord's script of the same name, which draws the messages.
import * as timeline from "../timeline.js";
import { countDown } from "./clock.js";
import { boxEmoji } from "./emoji.js";
import { drawPlaces, placeName } from "./places.js";

const DISMISSED = `dismissed${location.hash}`;
const CHANNEL_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)\/?(\d*)/;

/** This is the snapshot that is on the screen. */
export let shown;

/** Lists every object inside a message, in the order in which they are drawn. */
export function partsOf(value) {
  return value && typeof value === "object" ? [value, ...Object.values(value).flatMap(partsOf)] : [];
}

/** Brings into view what a person is after: an answer, a link's message, the board. */
export function initTimeline(options) {
  const inner = timeline.initTimeline(options);
  const list = options.ui.messageList;
  const dismissed = new Set(JSON.parse(sessionStorage.getItem(DISMISSED)));
  const element = (id) => list.querySelector(`[data-message-id="${id}"]`);
  const answered = new Set();
  const visit = (id) => options.dispatch("viewer", { viewer_id: shown.viewerId, channel_id: id });
  let sought;

  const newest = (snapshot, test = () => true) =>
    snapshot.timeline.findLast((id) => !dismissed.has(id) && test(snapshot.messages[id]));
  const playable = (message) =>
    !message.ephemeral && JSON.stringify(message.components).includes('"custom_id"');
  const board = (snapshot) => newest(snapshot, playable) ?? newest(snapshot);

  function wanted(snapshot) {
    if (!shown) return newest(snapshot);
    if (snapshot.viewerId !== shown.viewerId || snapshot.channelId !== shown.channelId) {
      const id = sought in snapshot.messages ? sought : board(snapshot);
      sought = null;
      return id;
    }
    const made = snapshot.lastAction?.outcomes.findLast(({ kind, messageId }) => messageId && kind !== "source_edit");
    // A slow answer says "thinking" at first, and must come into view again when it has grown.
    const answer = made && `${made.messageId}:${snapshot.messages[made.messageId]?.components.length > 0}`;
    if (!made || answered.has(answer)) return null;
    answered.add(answer);
    const id = made.messageId;
    if (id in snapshot.messages) return id;
    options.dispatch("focus", { target_id: id });
    return null;
  }

  function draw(snapshot, previousTarget, force, id) {
    shown = snapshot;
    const media = id
      ? inner.renderChannelTimeline({ ...snapshot, targetId: id }, null, force)
      : inner.renderChannelTimeline(snapshot, previousTarget, force);
    for (const message of list.querySelectorAll(".channel-message")) dress(message);
    countDown();
    drawPlaces(snapshot, visit);
    return media;
  }

  function dress(message) {
    message.classList.remove("message-surface");
    message.hidden = dismissed.has(message.dataset.messageId);
    boxEmoji(message);
    const note = message.querySelector(".message-ephemeral-note:not(:has(button))");
    const dismiss = { type: "button", className: "dismiss", textContent: "Dismiss message" };
    note?.append(" · ", Object.assign(document.createElement("button"), dismiss));
    for (const link of message.querySelectorAll("a[href]")) {
      const found = CHANNEL_LINK.exec(link.href);
      if (!found) continue;
      const place = shown.places.find(({ id }) => id === found[1]);
      if (place && link.textContent === link.href) link.textContent = `${placeName(place)} › 💬`;
      link.dataset.goesTo = `${found[1]}/${found[2]}`;
      link.href = location.href;
    }
    const data = shown.messages[message.dataset.messageId];
    const channels = partsOf(data).filter(({ type, kind }) => type === "mention" && kind === "channel");
    const mentions = [...message.querySelectorAll(".mention")].filter((each) => each.textContent[0] === "#");
    mentions.forEach((mention, at) => { mention.dataset.goesTo = `${channels[at]?.id}/`; });
    message.querySelector(".thread-summary")?.setAttribute("data-goes-to", `${data.thread.id}/`);
  }

  function goTo(placeId, id) {
    if (placeId !== shown.channelId) {
      sought = id;
      return visit(placeId);
    }
    if (!(id in shown.messages)) {
      const { hasBefore, hasAfter, windowStartId, windowEndId } = shown.history;
      const beyond = (hasBefore && BigInt(id) < BigInt(windowStartId))
        || (hasAfter && BigInt(id) > BigInt(windowEndId));
      if (id && beyond) return options.dispatch("focus", { target_id: id });
      id = board(shown); // The link names only the channel, or a board since posted anew.
    }
    draw(shown, shown.targetId, false, id);
    inner.ready();
    element(id)?.animate({ backgroundColor: ["#5865f255", "transparent"] }, 1500);
  }

  list.addEventListener("click", (event) => {
    const target = event.target.closest("[data-goes-to], .dismiss, .command-mention");
    if (!target) return;
    event.preventDefault();
    if (target.matches(".dismiss")) {
      const message = target.closest(".channel-message");
      dismissed.add(message.dataset.messageId);
      sessionStorage.setItem(DISMISSED, JSON.stringify([...dismissed]));
      dress(message);
    } else if (target.matches(".command-mention")) {
      const { composer } = options.ui;
      composer.value = target.textContent;
      composer.focus();
      composer.dispatchEvent(new Event("input", { bubbles: true }));
    } else goTo(...target.dataset.goesTo.split("/"));
  });

  return {
    ...inner,
    renderChannelTimeline: (snapshot, previousTarget, force) =>
      draw(snapshot, previousTarget, force, wanted(snapshot)),
  };
}
