// This wraps simcord's script of the same name.
import * as menus from "../select-drafts.js";

/** A closed menu shows what the bot's message says, not what was last picked in it. */
export function initSelectDrafts(options) {
  let open, snapshot;
  const picks = new Map();
  // A menu's key is its place in the message, so a role menu can inherit a text menu's value.
  const textMenus = new Set();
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
      const keepsItsPick = (key) => snapshot.candidates[key] && !textMenus.has(key);
      const stale = (key) => !(inForm || key === open || renewed.has(key) || keepsItsPick(key));
      return {
        ...drafts,
        draftValue: (key) => (stale(key) ? undefined : drafts.draftValue(key)),
        onInit(key, values) {
          if (stale(key)) drafts.onReconcileDraft(key, values);
          renewed.add(key);
          if (snapshot.candidates[key]) textMenus.delete(key);
          else textMenus.add(key);
          drafts.onInit(key, values);
        },
      };
    },
  };
}
