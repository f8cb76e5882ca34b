// Keeps an open sheet, or one of the GM's pages, in step with the table.

import { $, delegate, getElement } from "./dom.js";
import { redraw } from "./requests.js";
import { on } from "./store.js";

const drawer = getElement("#drawer");
/** @type {HTMLElement | null | undefined} */
let opener;

on("frame", (frame) => {
  const follows = $(":scope > :first-child", drawer)?.dataset.follows;
  if (!follows) return;
  const concerned = follows in frame.tokens || frame.sheets.includes(follows);
  if (follows === "*" || concerned || frame.type === "snapshot") redraw(drawer);
});

on("opened", ({ pane, by }) => {
  if (pane !== drawer) return;
  if (!drawer.contains(by) && by.isConnected) opener = by.closest("#menu") ? $("#open-menu") : by;
  getElement("h2", drawer).focus();
});

on("closed", ({ pane, hadFocus }) => {
  if (pane === drawer && hadFocus) opener?.focus();
});

delegate("click", "#menu :is([hx-get], #open-keys)", () => getElement("#menu").hidePopover());
