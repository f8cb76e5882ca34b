// Keeps this seat's edits in the browser until the server has them. Each has an entry of its own,
// so that two tabs never write over each other's. `site.js` clears out those that were abandoned.
import { page } from "./store.js";

const PREFIX = `interject-unsent-${page.seat}-`;

/** @type {Set<Edit>} */
export const edits = new Set(
  Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => /** @type {Edit} */ (JSON.parse(String(localStorage.getItem(name)))))
    .sort((a, b) => a.typedAt - b.typedAt),
);

/**
 * Those for which the browser had no room.
 * @type {Set<Edit>}
 */
const onlyInMemory = new Set();

/** @param {Edit} edit */
export function keep(edit) {
  const { field, timer, isSending, ...stored } = edit;
  edits.add(edit);
  try {
    localStorage.setItem(PREFIX + edit.id, JSON.stringify(stored));
    onlyInMemory.delete(edit);
  } catch {
    onlyInMemory.add(edit);
  }
}

/** @param {Edit} edit */
export function drop(edit) {
  edits.delete(edit);
  onlyInMemory.delete(edit);
  localStorage.removeItem(PREFIX + edit.id);
}

/**
 * A tab that opens takes up the edits of those that are still open, and either may finish one.
 * @param {(edit: Edit) => void} listener
 */
export function onDroppedElsewhere(listener) {
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    const edit = [...edits].find(({ id }) => key === PREFIX + id);
    if (edit && oldValue && !newValue && JSON.parse(oldValue).text === edit.text) listener(edit);
  });
}

addEventListener("beforeunload", (event) => onlyInMemory.size && event.preventDefault());
