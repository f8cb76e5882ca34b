// Redraws part of the page without disturbing what someone is typing or has unfolded.
import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";
import { delegate, emit } from "./store.js";

const unsaved = new WeakSet();

delegate("input", "input, textarea, select", (field) => unsaved.add(field));
document.addEventListener("reset", ({ target }) => {
  for (const field of target.elements) unsaved.delete(field);
});

export const markSaved = (field) => unsaved.delete(field);

const callbacks = {
  beforeNodeMorphed: (old, fresh) =>
    !(unsaved.has(old) || (old.id && old.id === fresh.id && old.hasAttribute("data-keep"))) ||
    old.id !== fresh.id,
  beforeAttributeUpdated: (name) => name !== "open",
};

export function fill(target, html) {
  if (!target) return;
  Idiomorph.morph(target, html, { morphStyle: "innerHTML", callbacks });
  window.htmx?.process(target);
  emit("filled", target);
}
