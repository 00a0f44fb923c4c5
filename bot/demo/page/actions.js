// This wraps simcord's script of the same name, through which all that a person does is sent.
import * as actions from "../actions.js";
import { offerSkips } from "./clock.js";
import { partsOf, shown } from "./timeline.js";

const ROUTINE = /^(?!.*\bnot\b).* (completed|updated|ready|sent|switched|opened|refreshed|deleted)$/;
const DRAWING = /^(Loading preview|Updating viewport)…$/;

function customIdOf(controlKey) {
  const message = shown.messages[controlKey.split(":")[1]];
  return partsOf(message).find((part) => part.control_key === controlKey)?.custom_id;
}

export function createActions(options) {
  const inner = actions.createActions(options);
  let touched, skipping;

  // simcord names a button by its place. We add the custom_id that it had when the finger came
  // down, because by the time of the tap that place may belong to the next turn.
  document.addEventListener("pointerdown", ({ target }) => {
    const key = target.closest(".channel-message button.component-button")?.dataset.controlKey;
    touched = key && { control_key: key, custom_id: customIdOf(key) };
  }, true);
  document.addEventListener("keydown", () => { touched = null; }, true);

  function dispatch(kind, body = {}, ...rest) {
    if (kind === "click" || kind === "select") {
      body = { ...body, custom_id: customIdOf(body.control_key), ...(kind === "click" && touched) };
      touched = null;
    } else if (kind === "viewer" && !body.channel_id) {
      // The new person stays in this place. In a DM, they get their own.
      body = { ...body, channel_id: shown.channel.recipient ? "dm" : shown.channelId };
    }
    if (kind !== "configure_presentation") skipping = Boolean(body.skip);
    inner.dispatch(kind, body, ...rest);
  }

  /** The status line tells only of waits and trouble. */
  function message(status) {
    const text = inner.message(status).replace(ROUTINE, "").replace(DRAWING, "");
    if (skipping && text.endsWith("…")) return "Skipping ahead…";
    return text.replace("Action was not completed.", "This interaction failed.");
  }

  offerSkips((skip) => dispatch("refresh", { skip }));
  return { ...inner, dispatch, message };
}
