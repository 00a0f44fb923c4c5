// This wraps simcord's script of the same name, so that a reload keeps the seat and the place.
import * as transport from "../transport.js";
import { setTime } from "./clock.js";

const WHERE = `where${location.hash}`;

export function createTransport(capability) {
  const inner = transport.createTransport(capability);
  async function request(path, method, body, ...rest) {
    if (path === "/api/pages") body = JSON.parse(sessionStorage.getItem(WHERE)) ?? {};
    const answer = await inner.request(path, method, body, ...rest).catch((error) => {
      if (error.status === 410) location.reload(); // The tab slept, and the server let it go.
      throw error;
    });
    if (answer?.now) {
      setTime(answer.now);
      delete answer.now; // Otherwise every tick would count as a change, and be drawn.
      const where = { viewer_id: answer.viewerId, target_id: answer.channelId };
      sessionStorage.setItem(WHERE, JSON.stringify(where));
    }
    return answer;
  }
  return { ...inner, request };
}
