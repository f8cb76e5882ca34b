// Keeps an open sheet, or one of the GM's pages, in step with the table.
import { redraw } from "./requests.js";
import { $, delegate, on } from "./store.js";

const drawer = $("#drawer");
let opener;

on("frame", (frame) => {
  const follows = drawer.firstElementChild?.dataset.follows;
  const concerned = follows in frame.tokens || frame.sheets.includes(follows);
  if (follows && (follows === "*" || concerned || frame.type === "snapshot")) redraw(drawer);
});

on("opened", ({ pane, by }) => {
  if (pane !== drawer) return;
  if (!drawer.contains(by) && by.isConnected) opener = by.closest("#menu") ? $("#open-menu") : by;
  $("h2", drawer).focus();
});

on("closed", ({ pane, hadFocus }) => {
  if (pane === drawer && hadFocus) opener?.focus();
});

delegate("click", "#menu :is([hx-get], #open-keys)", () => $("#menu").hidePopover());
