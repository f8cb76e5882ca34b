// Searching the compendium, dragging its entries, and filling in rows from a file.

import { pointer } from "../board/camera.js";
import { container, stage } from "../board/canvas.js";
import { snap } from "../board/grid.js";
import { view } from "../board/view.js";
import { $, $$, closestTo, delegate, getElement } from "../dom.js";
import { announce, toast } from "../notices.js";
import { DONE, post } from "../posting.js";
import { close, show } from "../requests.js";
import { required } from "../required.js";
import { on, plays } from "../store.js";
import { isPhone } from "../views.js";

const TYPING_MS = 150;
const MAX_FILE_BYTES = 600_000;
/** As in `rules/engine/line.py`. */
const ROW_OF_PLACES = -1000;
const [drawer, beside] = [getElement("#drawer"), getElement("#beside-sheet")];
let typing = 0;
let pages = "1";
/** @type {{ kind: string, entry: string, drops: string, name: string } | null} */
let dragged = null;

/** The character whose sheet is in the drawer, if this seat plays them. */
const openSheet = () => $("[data-takes-entries]", drawer)?.dataset.takesEntries ?? "";
const ownPane = () => (openSheet() && !isPhone() ? beside : drawer);

delegate("click", "[data-opens-compendium]", (button) => show(ownPane(), "compendium/", button));
on(["filled", "closed"], () => openSheet() || close(beside));

/** @param {string} open The address of the entry to unfold. */
function lookUp(open = "") {
  const words = $("input#look-up-words")?.value;
  if (words === undefined) return;
  const kind = $("#look-up input[name=kind]:checked")?.getAttribute("value") ?? "";
  const query = new URLSearchParams({ words, kind, open, pages, sheet: openSheet() });
  show(ownPane(), `compendium/?${query}`);
}

delegate("input", "#look-up", () => {
  pages = "1";
  clearTimeout(typing);
  typing = setTimeout(lookUp, TYPING_MS);
});
delegate("submit", "#look-up", (_, event) => event.preventDefault());
delegate("click", "[data-address]", (head) => {
  clearTimeout(typing);
  lookUp(head.ariaExpanded === "true" ? "" : head.dataset.address);
});
delegate("keydown", "[data-address]", (head, event) => {
  if (![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  head.click();
});
delegate("click", "[data-pages]", (button) => {
  pages = button.dataset.pages;
  lookUp();
});

delegate("change", "#own-kind input", ({ value }) => show(drawer, `compendium/add/?kind=${value}`));
delegate("change", "input#rows-file", async (field) => {
  const [file, rows] = [field.files?.[0], getElement("textarea#pasted-rows")];
  if (!file) return;
  const isTooLarge = file.size > MAX_FILE_BYTES;
  getElement(".error", required(field.form)).textContent = isTooLarge
    ? "That file is over 600 kB. Split it in two."
    : "";
  if (!isTooLarge) rows.value = await file.text();
  rows.dispatchEvent(new Event("input", { bubbles: true }));
  field.value = "";
});

delegate("dragstart", "[data-drops]", (head, event) => {
  const [kind, entry] = required(head.dataset.address).split(".");
  const name = getElement("b", head).textContent ?? "";
  dragged = { kind, entry, drops: head.dataset.drops, name };
  required(event.dataTransfer).setData("application/x-interject-entry", entry);
});
document.addEventListener("dragend", endDrag);

function endDrag() {
  dragged = null;
  highlight(null);
  for (const pane of [drawer, beside]) pane.classList.remove("dragged-from");
}

/** @param {Element | null} target */
function highlight(target) {
  for (const each of $$(".takes-entry")) each.classList.toggle("takes-entry", each === target);
  target?.classList.add("takes-entry");
}

/**
 * The command that a drop here would send.
 * @param {DragEvent} event
 * @returns {[string, Record<string, string>] | null}
 */
function commandAt(event) {
  if (!dragged) return null;
  const { kind, entry, drops } = dragged;
  const onBoard = view.hasScene && event.target instanceof Node && container.contains(event.target);
  if (onBoard) stage.setPointersPositions(event);
  if (drops === "sheet" || drops === "either") {
    const character = onBoard
      ? tokenAt(pointer())
      : closestTo(event, "[data-takes-entries]")?.dataset.takesEntries;
    if (character && plays(character)) return ["take_entry", { character, kind, entry }];
  }
  const point = onBoard ? snap({ x: pointer().x - 0.5, y: pointer().y - 0.5 }) : placeAt(event);
  if (!point || drops === "sheet") return null;
  const at = { x: String(point.x), y: String(point.y) };
  if (drops === "creature") return ["add_foes", { creature: entry, ...at }];
  return ["start_entry", { kind, entry, ...at }];
}

/** On a picture scene. @param {DragEvent} event */
function placeAt(event) {
  const place = closestTo(event, "#cast [data-place]")?.dataset.place;
  return place ? { x: Number(place), y: ROW_OF_PLACES } : null;
}

/** @param {Point} point */
const tokenAt = (point) =>
  [...view.tokens.values()].find(
    ({ x, y, size }) => point.x >= x && point.x < x + size && point.y >= y && point.y < y + size,
  )?.id;

for (const type of /** @type {const} */ (["dragenter", "dragover"])) {
  document.addEventListener(type, (event) => {
    if (!dragged) return;
    // The pane gives way only now, so that a slip inside it drops nothing on what lies beneath.
    if (!closestTo(event, ".drawer")) ownPane().classList.add("dragged-from");
    const isWanted = commandAt(event) !== null;
    if (isWanted) event.preventDefault();
    highlight(isWanted ? closestTo(event, "[data-takes-entries]") : null);
  });
}
document.addEventListener("drop", async (event) => {
  const command = commandAt(event);
  if (!command) return;
  event.preventDefault();
  const { name } = required(dragged);
  endDrag();
  const { status, message } = await post(...command);
  if (status === DONE) announce(`${name} added.`);
  else toast(message);
});
