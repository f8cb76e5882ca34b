import { $, element } from "./store.js";

const TOAST_MS = 6000;

export function toast(text) {
  const note = element("p", { className: "toast" }, text);
  $("#toasts").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** For a screen reader alone. */
export function announce(text) {
  const announcer = $("#announcer");
  announcer.append(element("p", {}, text));
  if (announcer.children.length > 20) announcer.firstChild.remove();
}
