// The dialog that asks where a thing goes, and the drawer that a pile opens.
import { getElement } from "../dom.js";
import { close, show } from "../requests.js";
import { on } from "../store.js";

const [dialog, pane] = [getElement("dialog#hand-over-dialog"), getElement("#hand-over")];

/** @param {string} id */
export const openPile = (id) =>
  show(getElement("#drawer"), `items/?at=${id}`, getElement("#board"));

on("opened", (opened) => opened.pane === pane && !dialog.open && dialog.showModal());
on("closed", (closed) => closed.pane === pane && dialog.close());
on("leaving-scene", () => close(pane));
dialog.addEventListener("close", () => close(pane));
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
// Escape closes the dialog alone, and not the drawer behind it too.
dialog.addEventListener("keydown", (event) => event.stopPropagation());
