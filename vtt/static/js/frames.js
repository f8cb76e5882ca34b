// Brings the store and the panels up to date with one frame from the server.

import { $, parseElements } from "./dom.js";
import { fill } from "./morph.js";
import { emit, store } from "./store.js";

/** @param {BaseFrame & Partial<SeatFrame & SpectatorFrame>} frame */
export function apply(frame) {
  Object.assign(store, frame.data);
  if (frame.type === "snapshot") {
    for (const id of store.tokens.keys()) frame.tokens[id] ??= null;
  }
  for (const [id, token] of Object.entries(frame.tokens)) {
    if (token) store.tokens.set(id, { id, ...token });
    else store.tokens.delete(id);
  }
  for (const [name, html] of Object.entries(frame.panels)) fill($(`#${name}`), html);
  const { lines, revised = [], sheets = [], undone = {} } = frame;
  emit("frame", {
    ...frame,
    lines: parseElements(lines.join("")),
    revised: parseElements(revised.join("")),
    sheets,
    undone,
  });
}
