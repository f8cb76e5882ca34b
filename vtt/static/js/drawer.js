// Keeps an open sheet, or one of the GM's pages, in step with the table.

import { $, delegate, getElement } from "./dom.js";
import { concernsScreen } from "./frames.js";
import { close, redraw } from "./requests.js";
import { on } from "./store.js";

const POLL_MS = 2500;
const drawer = getElement("#drawer");
/** @type {HTMLElement | null | undefined} */
let opener;

/** @returns {string[]} */
const followed = () => $("[data-follows]", drawer)?.dataset.follows.match(/\S+/g) ?? [];

/** @param {string} follows @param {Frame} frame */
function isStale(follows, frame) {
  if (follows === "*") return concernsScreen(frame);
  if (follows === "scenes") return concernsScreen(frame) || "activity" in frame.data;
  return follows in frame.tokens || frame.sheets.includes(follows) || "scenes" in frame.data;
}

on("frame", (frame) => {
  if (followed().some((each) => isStale(each, frame))) redraw(drawer);
});

setInterval(() => {
  const isIdle = !document.hidden && !$(".htmx-request");
  if (isIdle && followed().includes("clock")) redraw(drawer);
}, POLL_MS);

on("leaving-scene", () => $("[data-closes-with-scene]", drawer) && close(drawer));

on("opened", ({ pane, by }) => {
  if (pane !== drawer) return;
  if (!drawer.contains(by) && by.isConnected) opener = by.closest("#menu") ? $("#open-menu") : by;
  getElement("h2", drawer).focus();
});

on("closed", ({ pane, hadFocus }) => {
  if (pane === drawer && hadFocus) opener?.focus();
});

delegate("click", "#menu :is([hx-get], #open-keys)", () => getElement("#menu").hidePopover());
