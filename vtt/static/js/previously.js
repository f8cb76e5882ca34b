// Whoever comes back after a night is met by its story, once in each browser.
import { $, getElement, parseElements } from "./dom.js";
import { close, showFetched } from "./requests.js";
import { on, page } from "./store.js";

const KEY = `interject-previously-${page.seat}`;
const PATH = `${page.base}previously/`;
/** A tab that was left open looks again when it is next used, but no more often than this. */
const LOOK_EVERY_MS = 60 * 60 * 1000;
const pane = getElement("#previously");
let lookedAt = 0;
let shown = "";

async function look() {
  if (document.hidden || Date.now() - lookedAt < LOOK_EVERY_MS) return;
  lookedAt = Date.now();
  const response = await fetch(PATH).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  const night = parseElements(html).at(0)?.dataset.night;
  if (night && night !== localStorage.getItem(KEY)) showFetched(pane, PATH, html);
}

on("frame", ({ type }) => type === "snapshot" && look());
document.addEventListener("visibilitychange", look);

on("filled", (target) => {
  if (target !== pane) return;
  shown = $("[data-night]", pane)?.dataset.night ?? "";
  if (document.activeElement === document.body) getElement("h2", pane).focus();
});
on("opened", ({ pane: opened, by }) => {
  if (opened === pane) getElement("h2", pane).focus();
  else if (pane.contains(by)) close(pane);
});
on("closed", ({ pane: closed }) => closed === pane && localStorage.setItem(KEY, shown));
pane.addEventListener("keydown", ({ key }) => key === "Escape" && close(pane));
