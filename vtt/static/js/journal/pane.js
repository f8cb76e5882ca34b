// The journal's pane: what it shows, the way back, and keeping it in step with the table.
import { $, $$, delegate, getElement } from "../dom.js";
import { toast } from "../notices.js";
import { DONE, post } from "../posting.js";
import { redraw, show, sourceOf } from "../requests.js";
import { openScene } from "../scene.js";
import { newId, on, page } from "../store.js";
import { view } from "../views.js";

export const pane = getElement("#journal");
const [SHOWN, WIDE] = [`interject-journal-${page.seat}`, "interject-journal-wide"];
const SEARCH_AFTER_MS = 200;

/** @type {string[]} */
let trail = [];
/** @type {Map<string | undefined, number>} */
const scrolled = new Map();
/** @type {Map<string, boolean>} */
const unfolded = new Map();
/** @type {Element | null} */
let drawn = null;
/** @type {HTMLElement | undefined} */
let opener;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let searching;

/**
 * As the source of a request, a form or a command's button would send its values along.
 * @param {string} path
 * @param {HTMLElement} by
 */
function open(path, by) {
  const isPlain = by.isConnected && !by.matches("form, [hx-vals]");
  show(pane, path, isPlain ? by : getElement("#open-menu"));
}

/** @param {string} name @param {string} folder @param {HTMLElement} by */
async function beginPage(name, folder, by) {
  const key = newId().slice(0, 16);
  const { status, message } = await post("add_page", { key, name, folder });
  if (status === DONE) open(`journal/pages/${key}/edit/`, by);
  else toast(message);
}

/** @param {DOMStringMap} wanted */
function scrollTo({ heading = "", words = "" }) {
  const sought = (heading || words).replace(/^\^/, "").replaceAll("-", " ").toLowerCase();
  if (!sought) return;
  const places = $$(
    heading ? ".prose :is(h3, h4, h5, h6), .roll-bar" : ".prose :is(p, li, td)",
    pane,
  );
  const textOf = (/** @type {HTMLElement} */ each) =>
    each.getAttribute("aria-label") ?? each.textContent;
  const found = places.find((each) =>
    textOf(each).replaceAll("-", " ").toLowerCase().includes(sought),
  );
  found?.scrollIntoView({ block: "start" });
}

/** @param {boolean} isWide */
function widen(isWide) {
  document.body.classList.toggle("journal-wide", isWide);
  $("#journal-widen")?.setAttribute("aria-pressed", String(isWide));
}

const wantsWide = () => (localStorage.getItem(WIDE) ?? String(innerWidth >= 1700)) === "true";

on("filled", (target) => {
  const source = sourceOf(pane);
  if (target !== pane || !source) return;
  sessionStorage.setItem(SHOWN, source);
  const list = source.split("?")[0];
  trail = [...trail.filter((each) => each.split("?")[0] !== list), source].slice(-50);
  for (const folder of $$("details", pane)) folder.open = unfolded.get(folder.id) ?? folder.open;
  if (drawn === pane.firstElementChild) return;
  drawn = pane.firstElementChild;
  widen(wantsWide());
  getElement(".journal-body", pane).scrollTop = scrolled.get(source) ?? 0;
});

on("opened", ({ pane: opened, by }) => {
  if (opened !== pane) return;
  if (by.isConnected && !pane.contains(by)) opener = by.closest("#menu") ? undefined : by;
  view("journal");
  ($("textarea[data-of-page]", pane) ?? getElement("h2", pane)).focus();
  scrollTo(by.dataset);
});

on("closed", ({ pane: closed, hadFocus }) => {
  if (closed !== pane) return;
  sessionStorage.removeItem(SHOWN);
  if (document.body.dataset.view === "journal") view("board");
  if (hadFocus) (opener?.isConnected ? opener : $("#open-menu"))?.focus();
});

on("frame", ({ type, changed }) => {
  const followed = $("[data-follows]", pane)?.dataset.follows.match(/\S+/g) ?? [];
  if (followed.some((name) => type === "snapshot" || changed.includes(name))) redraw(pane);
});

on("command-done", (sender) => sender.dataset.leadsTo && open(sender.dataset.leadsTo, sender));

on("line", ({ dataset }) => {
  const key = dataset.about?.match(/^page-(\w+)$/)?.[1];
  if (!key || page.isGm) return;
  const focused = document.activeElement;
  const isTyping = focused?.matches("textarea, input") && focused.closest("[data-pane]");
  if (isTyping) return toast("The GM has given you something to read, in the Journal.");
  show(pane, `journal/pages/${key}/`);
  view("journal");
});

pane.addEventListener(
  "scroll",
  ({ target }) => {
    if (target instanceof Element && target.matches(".journal-body"))
      scrolled.set(trail.at(-1), target.scrollTop);
  },
  { capture: true },
);
delegate("click", "#journal summary", ({ parentElement: folder }) => {
  if (folder instanceof HTMLDetailsElement) unfolded.set(folder.id, !folder.open);
});

delegate("click", "a[href='#']", (_, event) => event.preventDefault());
delegate("click", "[data-page]", (link) => open(`journal/pages/${link.dataset.page}/`, link));
delegate("click", "[data-new-page]", (link, { detail }) => {
  if (detail < 2) beginPage(link.dataset.newPage, link.dataset.folder ?? "", link);
});
delegate("click", "[data-leads-to-scene]", ({ dataset }) => {
  openScene(dataset.leadsToScene);
  view("board");
});
delegate("submit", "form#add-page", (form) => {
  const name = String(new FormData(form).get("name"));
  form.reset();
  beginPage(name, "", form);
});
delegate("click", "#journal-back", (button) => {
  trail = trail.slice(0, -1).filter((each) => !/\/(edit|folder|import)\//.test(each));
  open(trail.at(-1) ?? "journal/", button);
});
delegate("click", "#journal-widen", () => {
  localStorage.setItem(WIDE, String(!wantsWide()));
  widen(wantsWide());
});
delegate("click", "#share-page", (button) => {
  button.ariaExpanded = String(button.ariaExpanded !== "true");
  if (button.ariaExpanded === "true") $("#sharing")?.scrollIntoView({ block: "nearest" });
});
delegate("click", "#open-journal, .views [data-view=journal]", (button) => {
  if (button.id || !pane.firstChild) open("journal/", button);
});
delegate("input", "input#journal-search", (field) => {
  clearTimeout(searching);
  const search = () =>
    field.isConnected && show(pane, `journal/?q=${encodeURIComponent(field.value)}`);
  searching = setTimeout(search, SEARCH_AFTER_MS);
});

const shownBefore = sessionStorage.getItem(SHOWN);
if (shownBefore) show(pane, shownBefore);
