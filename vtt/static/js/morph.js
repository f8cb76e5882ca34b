// Redraws part of the page without disturbing what someone is typing or has unfolded.
import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";
import { delegate } from "./dom.js";
import { emit } from "./store.js";

/** @type {WeakSet<Node>} */
const unsaved = new WeakSet();

/** @param {Node} node @returns {node is HTMLInputElement & { type: "radio" | "checkbox" }} */
const isTick = (node) =>
  node instanceof HTMLInputElement && ["radio", "checkbox"].includes(node.type);

/**
 * A choice is made of a whole group: ticking one radio unticks another.
 * @param {HTMLElement} field
 */
const groupOf = (field) =>
  isTick(field) && field.form && field.name
    ? [...field.form.elements].filter((each) => each.getAttribute("name") === field.name)
    : [field];

delegate("input", "input, textarea, select", (field) => {
  for (const each of groupOf(field)) unsaved.add(each);
});
delegate("reset", "form", (form) => {
  for (const field of form.elements) unsaved.delete(field);
});

/** @param {Element} field */
export const markSaved = (field) => unsaved.delete(field);

const callbacks = {
  /** @param {Node} old @param {Node} fresh */
  beforeNodeMorphed(old, fresh) {
    if (!(old instanceof Element && fresh instanceof Element)) return true;
    const kept = (old.id && old.hasAttribute("data-keep")) || (unsaved.has(old) && !isTick(old));
    return !kept || old.id !== fresh.id;
  },
  /**
   * A disabled choice would not be sent at all, and the default would be taken in its place.
   * @param {string} name
   * @param {Element} node
   */
  beforeAttributeUpdated: (name, node) =>
    name !== "open" &&
    !(
      unsaved.has(node) &&
      (name === "checked" || (name === "disabled" && isTick(node) && node.checked))
    ),
};

/** @param {HTMLElement | null} target @param {string} html */
export function fill(target, html) {
  if (!target) return;
  Idiomorph.morph(target, html, { morphStyle: "innerHTML", callbacks });
  window.htmx?.process(target);
  emit("filled", target);
}
