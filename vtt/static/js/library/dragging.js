// Dragging an entry of the compendium to a sheet or the board.
import { pointer } from "../board/camera.js";
import { container, stage } from "../board/canvas.js";
import { snap } from "../board/grid.js";
import { view } from "../board/view.js";
import { $$, closestTo, delegate, getElement } from "../dom.js";
import { compendiumPane } from "../drawer.js";
import { announce, toast } from "../notices.js";
import { DONE, post } from "../posting.js";
import { required } from "../required.js";
import { plays } from "../store.js";

/** As in `rules/engine/line.py`. */
const ROW_OF_PLACES = -1000;
/** @type {{ kind: string, entry: string, drops: string, name: string } | null} */
let dragged = null;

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
  for (const pane of $$(".drawer")) pane.classList.remove("dragged-from");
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
    if (!closestTo(event, ".drawer")) compendiumPane().classList.add("dragged-from");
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
