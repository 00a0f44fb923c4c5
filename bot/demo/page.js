// The preview's app.js imports these four parts from here. Each wraps simcord's own, so that the
// page behaves as Discord's client does.
import * as actions from "./actions.js";
import * as menus from "./select-drafts.js";
import * as timeline from "./timeline.js";
import * as transport from "./transport.js";

const SEAT = `seat${location.hash}`;
const DISMISSED = `dismissed${location.hash}`;
const CHANNEL_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/?(\d*)/;
const ROUTINE = /^(?!.*\bnot\b).* (completed|updated|ready|sent|switched|opened|deleted)$/;
const EMOJI = /(\p{RGI_Emoji})/v;
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const relative = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
let now = 0;

function countDown() {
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

/** Puts each Unicode emoji in a box, which `sizes.css` makes as large as a custom emoji. */
function boxEmoji(message) {
  for (const part of message.querySelectorAll(".text-display, .message-content, .button-emoji")) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const pieces = text.data.split(EMOJI);
      if (pieces.length === 1 || text.parentElement.closest(".emoji-box, code")) continue;
      text.replaceWith(...pieces.map((piece, at) => (at % 2 ? boxed(piece) : piece)));
    }
  }
}

function boxed(emoji) {
  const box = Object.assign(document.createElement("span"), { className: "emoji-box" });
  box.append(Object.assign(document.createElement("span"), { textContent: emoji }));
  return box;
}

export function createTransport(capability) {
  const inner = transport.createTransport(capability);
  async function request(path, method, body, ...rest) {
    if (path === "/api/pages") body = { viewer_id: sessionStorage.getItem(SEAT) };
    const answer = await inner.request(path, method, body, ...rest).catch((error) => {
      if (error.status === 410) location.reload(); // The tab slept, and the server let it go.
      throw error;
    });
    if (answer?.now) {
      now = Date.parse(answer.now);
      delete answer.now; // Otherwise every tick would count as a change, and be drawn.
      sessionStorage.setItem(SEAT, answer.viewerId);
      countDown();
    }
    return answer;
  }
  return { ...inner, request };
}

/** The status line tells only of waits and trouble. */
export function createActions(options) {
  const inner = actions.createActions(options);
  return { ...inner, message: (status) => inner.message(status).replace(ROUTINE, "") };
}

/** A closed menu shows what the bot's message says, not what was last picked in it. */
export function initSelectDrafts(options) {
  let open, snapshot;
  const picks = new Map();
  const inner = menus.initSelectDrafts({
    ...options,
    changed(report) {
      open = report.dropdown?.key;
      options.changed(report);
    },
    dispatch(kind, body) {
      const message = body.control_key.split(":", 2).join(":");
      picks.set(message, (picks.get(message) ?? 0) + 1);
      options.dispatch(kind, body);
    },
  });
  return {
    ...inner,
    observe(next, ...rest) {
      snapshot = next;
      inner.observe(next, ...rest);
    },
    // A refused pick leaves its message as it was, and that must be drawn again too.
    fingerprint: (message) => `${inner.fingerprint(message)}:${picks.get(message)}`,
    renderOptions(inForm) {
      const drafts = inner.renderOptions(inForm);
      const renewed = new Set();
      const stale = (key) => !(inForm || key === open || renewed.has(key) || snapshot.candidates[key]);
      return {
        ...drafts,
        draftValue: (key) => (stale(key) ? undefined : drafts.draftValue(key)),
        onInit(key, values) {
          if (stale(key)) drafts.onReconcileDraft(key, values);
          renewed.add(key);
          drafts.onInit(key, values);
        },
      };
    },
  };
}

/** Brings into view what a person is after: an answer, a link's message, the board. */
export function initTimeline(options) {
  const inner = timeline.initTimeline(options);
  const list = options.ui.messageList;
  const dismissed = new Set(JSON.parse(sessionStorage.getItem(DISMISSED)));
  const element = (id) => list.querySelector(`[data-message-id="${id}"]`);
  let shown, answered;

  const newest = (snapshot, test = () => true) =>
    snapshot.timeline.findLast((id) => !dismissed.has(id) && test(snapshot.messages[id]));
  const playable = (message) =>
    !message.ephemeral && JSON.stringify(message.components).includes('"custom_id"');
  const board = (snapshot) => newest(snapshot, playable) ?? newest(snapshot);

  function wanted(snapshot) {
    if (!shown) return newest(snapshot);
    if (snapshot.viewerId !== shown.viewerId) return board(snapshot);
    const action = snapshot.lastAction;
    if (!action || action.requestId === answered) return null;
    answered = action.requestId;
    const made = action.outcomes.findLast(({ kind }) => ["response", "followup", "message"].includes(kind));
    const id = made?.messageId;
    if (!id || id in snapshot.messages) return id;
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
      if (link.textContent === link.href) link.textContent = `#${shown.channel.name} › 💬`;
      link.dataset.goesTo = found[1];
      link.href = location.href;
    }
  }

  function goTo(id) {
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
    } else goTo(target.dataset.goesTo);
  });

  return {
    ...inner,
    renderChannelTimeline: (snapshot, previousTarget, force) =>
      draw(snapshot, previousTarget, force, wanted(snapshot)),
  };
}
