// Brings the store and the panels up to date with one frame from the server.

import { $, parseElements } from "./dom.js";
import { fill } from "./morph.js";
import { emit, store } from "./store.js";

/** @param {FlatFrame} frame */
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
  for (const [id, html] of Object.entries(frame.pieces ?? {}))
    fill(document.getElementById(id), html, "outerHTML");
  const { lines, revised = [], changed = [], undone = {} } = frame;
  emit("frame", {
    ...frame,
    lines: parseElements(lines.join("")),
    revised: parseElements(revised.join("")),
    changed,
    undone,
  });
}

/** @param {HTMLElement} line */
export const isOfAnotherScene = ({ dataset }) =>
  Boolean(dataset.scene) && dataset.scene !== store.scene?.id;

/**
 * Whether the shown scene or the table has changed. Chat and play on other scenes change neither.
 * @param {Frame} frame
 */
export function concernsScreen({ refresh, panels, pieces, data, tokens, changed, lines, revised }) {
  const parts = Object.keys({ ...panels, ...pieces, ...data, ...tokens });
  return (
    Boolean(refresh) ||
    parts.some((name) => name !== "activity") ||
    changed.some((id) => store.tokens.has(id)) ||
    [...lines, ...revised].some((line) => !line.matches(".said") && !isOfAnotherScene(line))
  );
}
