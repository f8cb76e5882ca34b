// Keeps an open sheet, or one of the GM's pages, in step with the table.

import { $, $$, delegate, getElement } from "./dom.js";
import { concernsScreen } from "./frames.js";
import { close, redraw, show } from "./requests.js";
import { on } from "./store.js";
import { isPhone } from "./views.js";

const [drawer, beside] = [getElement("#drawer"), getElement("#beside-sheet")];
const panes = $$(".drawer");
/** @type {Map<HTMLElement, HTMLElement | null>} */
const openers = new Map();

/** @param {HTMLElement} pane @returns {string[]} */
const followed = (pane) => $("[data-follows]", pane)?.dataset.follows.match(/\S+/g) ?? [];

/** @param {string} follows @param {Frame} frame */
function isStale(follows, frame) {
  if (frame.type === "snapshot" || frame.changed.includes(follows)) return true;
  if (follows === "*") return concernsScreen(frame);
  if (follows === "scenes") return concernsScreen(frame) || "activity" in frame.data;
  return follows in frame.tokens || "scenes" in frame.data;
}

on("frame", (frame) => {
  for (const pane of panes) if (followed(pane).some((each) => isStale(each, frame))) redraw(pane);
});

// A GM's bestiary can also be changed at their other tables, of which no frame tells this one.
addEventListener("focus", () => {
  for (const pane of panes) if (followed(pane).includes("bestiary")) redraw(pane);
});

/** The character whose sheet is in the drawer, if this seat plays them. */
export const sheetInDrawer = () => $("[data-takes-entries]", drawer)?.dataset.takesEntries ?? "";
export const compendiumPane = () => (sheetInDrawer() && !isPhone() ? beside : drawer);

delegate("click", "[data-opens-compendium]", (by) => show(compendiumPane(), "compendium/", by));
on(["filled", "closed"], () => sheetInDrawer() || close(beside));

on("leaving-scene", () => $("[data-closes-with-scene]", drawer) && close(drawer));

on("opened", ({ pane, by }) => {
  if (!panes.includes(pane)) return;
  if (!pane.contains(by) && by.isConnected)
    openers.set(pane, by.closest("#menu") ? $("#open-menu") : by);
  // On a phone a field would bring up the keyboard, over the rest of the form.
  const field = isPhone() ? null : $("[data-takes-focus]", pane);
  (field ?? getElement("h2", pane)).focus();
  if (isPhone() && !history.state?.isDrawer) history.pushState({ isDrawer: true }, "");
});

// On a phone the drawer looks like a page, so Back closes it. Once it is closed, Back goes on.
addEventListener("popstate", ({ state }) => {
  if (state?.isDrawer) return;
  if (drawer.firstChild) close(drawer);
  else history.back();
});

on("closed", ({ pane, hadFocus }) => {
  if (hadFocus) openers.get(pane)?.focus();
});
