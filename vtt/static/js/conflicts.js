// Shows, beside a field, the other text that it could hold, and lets its author choose.
import { $, copyOf, getElement } from "./dom.js";
import { mistakeOf } from "./fields.js";
import { newId } from "./store.js";

/** @type {WeakMap<Field, HTMLElement>} */
const boxes = new WeakMap();

/**
 * Theirs, then mine. The lines that both begin or end with are kept once.
 * @param {string} theirs
 * @param {string} mine
 */
function linesOfBoth(theirs, mine) {
  const [first, second] = [theirs, mine.trim()].map((text) => (text ? text.split("\n") : []));
  const [head, tail] = /** @type {string[][]} */ ([[], []]);
  while (first.length && first[0] === second[0]) {
    head.push(...first.splice(0, 1));
    second.shift();
  }
  while (first.length && first.at(-1) === second.at(-1)) {
    tail.unshift(...first.splice(-1));
    second.pop();
  }
  return [...head, ...first, ...second, ...tail];
}

/** @param {Field} field */
export const hideConflict = (field) => boxes.get(field)?.remove();

/** @param {TextField} field @param {Conflict} conflict @param {(text: string) => void} use */
export function showConflict(field, { message, theirs }, use) {
  hideConflict(field);
  const box = copyOf(getElement(".conflict", getElement("template#conflict").content));
  box.id = `conflict-${newId()}`;
  boxes.set(field, box);
  getElement("[role=alert]", box).textContent = message;
  getElement("blockquote", box).textContent = theirs;
  const separator = field instanceof HTMLTextAreaElement ? "\n" : " / ";
  const choices = {
    both: () => linesOfBoth(theirs, field.value).join(separator),
    theirs: () => theirs,
    mine: () => field.value,
  };
  for (const [name, text] of Object.entries(choices)) {
    getElement(`[data-use=${name}]`, box).addEventListener("click", () => {
      box.remove();
      use(text());
    });
  }
  if (field.inputMode || mistakeOf(field)) $("[data-use=both]", box)?.remove();
  const row = field.closest(".row, .combatant");
  if (row) row.append(box);
  else (field.closest("label") ?? field).after(box);
  box.scrollIntoView({ block: "nearest" });
}
