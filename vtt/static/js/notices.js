import { element, getElement } from "./dom.js";

const TOAST_MS = 6000;

/** @param {string} text */
export function toast(text) {
  const note = element("p", { className: "toast" }, text);
  getElement("#toasts").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * For a screen reader alone.
 * @param {string} text
 */
export function announce(text) {
  const announcer = getElement("#announcer");
  announcer.append(element("p", {}, text));
  if (announcer.children.length > 20) announcer.firstChild?.remove();
}
