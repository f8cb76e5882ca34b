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
/** @param {Element} field */
export const markUnsaved = (field) => unsaved.add(field);
/** @param {Element} field */
export const isUnsaved = (field) => unsaved.has(field);

let redrawing = false;
/** A field that a redraw moves may lose the focus for a moment, though nobody has left it. */
export const isRedrawing = () => redrawing;

/** @param {Node | null} node @returns {node is TextField} */
const isText = (node) =>
  node instanceof HTMLTextAreaElement || (node instanceof HTMLInputElement && node.type === "text");

/**
 * The server trims a text, but its author may be about to type on after the space.
 * @param {Element} old
 * @param {Element} fresh
 */
const isOnlyTrimmed = (old, fresh) =>
  old === document.activeElement &&
  isText(old) &&
  isText(fresh) &&
  old.value.trim() === fresh.value;

const callbacks = {
  /** @param {Node} old @param {Node} fresh */
  beforeNodeMorphed(old, fresh) {
    if (!(old instanceof Element && fresh instanceof Element)) return true;
    const kept = (old.id && old.hasAttribute("data-keep")) || (unsaved.has(old) && !isTick(old));
    return !(kept || isOnlyTrimmed(old, fresh)) || old.id !== fresh.id;
  },
  /**
   * What a script has added is that script's to remove.
   * @param {Node} node
   */
  beforeNodeRemoved: (node) => !(node instanceof Element && node.hasAttribute("data-added")),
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

/**
 * @param {HTMLElement | null} target
 * @param {string} html
 * @param {"innerHTML" | "outerHTML"} morphStyle
 */
export function fill(target, html, morphStyle = "innerHTML") {
  if (!target) return;
  const focused = document.activeElement;
  const before = isText(focused) && { text: focused.value, caret: focused.selectionStart };
  redrawing = true;
  try {
    Idiomorph.morph(target, html, { morphStyle, callbacks });
  } finally {
    redrawing = false;
  }
  // A new value would send the caret to its end.
  if (before && before.text !== focused.value)
    focused.setSelectionRange(before.caret, before.caret);
  window.htmx?.process(target);
  emit("filled", target);
}
