// Redraws part of the page without disturbing what someone is typing or has unfolded.
import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";
import { delegate, emit } from "./store.js";

const unsaved = new WeakSet();

const isTick = (field) => field.matches("[type=radio], [type=checkbox]");

/** A choice is made of a whole group: ticking one radio unticks another. */
const groupOf = (field) =>
  isTick(field) && field.form && field.name
    ? [...field.form.elements].filter(({ name }) => name === field.name)
    : [field];

delegate("input", "input, textarea, select", (field) => {
  for (const each of groupOf(field)) unsaved.add(each);
});
document.addEventListener("reset", ({ target }) => {
  for (const field of target.elements) unsaved.delete(field);
});

export const markSaved = (field) => unsaved.delete(field);

const callbacks = {
  beforeNodeMorphed(old, fresh) {
    const kept = (old.id && old.hasAttribute("data-keep")) || (unsaved.has(old) && !isTick(old));
    return !kept || old.id !== fresh.id;
  },
  // A disabled choice would not be sent at all, and the default would be taken in its place.
  beforeAttributeUpdated: (name, node) =>
    name !== "open" &&
    !(unsaved.has(node) && (name === "checked" || (name === "disabled" && node.checked))),
};

export function fill(target, html) {
  if (!target) return;
  Idiomorph.morph(target, html, { morphStyle: "innerHTML", callbacks });
  window.htmx?.process(target);
  emit("filled", target);
}
