// Carries the open panes, half-filled forms and the cursor over the reload that follows an upgrade.
// The chat box, the journal's pane and the fields that save themselves outlast any reload.
import { setActor } from "./dock.js";
import { $$, element, getElement } from "./dom.js";
import { isUnsaved } from "./morph.js";
import { toast } from "./notices.js";
import { show, sourceOf } from "./requests.js";
import { on, page, store } from "./store.js";
import { view } from "./views.js";

const KEY = `interject-resuming-${page.seat}`;
/** A radio that has lost its tick must not be heard to change, as if it had been chosen. */
const LEFT_OUT = "[data-saves], [type=file], #chat *, [type=radio]:not(:checked)";
const PATIENCE_MS = 20_000;
const composer = getElement("#composer");

/** @typedef {{ value: string, checked?: boolean, isText: boolean }} Entry */
/** @typedef {{ name: string, caret: number | null }} Cursor */
/** @typedef {{ actor: string | null, view: string, panes: [string, string][], entries: [string, Entry][], cursor?: Cursor }} Kept */

const controls = () => /** @type {Field[]} */ ($$("input, textarea, select"));

/** @param {Field} field @returns {field is HTMLInputElement} */
const isTick = (field) => ["checkbox", "radio"].includes(field.type);

/** @param {Field} field */
const nameOf = (field) =>
  JSON.stringify([field.closest("[id]")?.id, field.name, field.type, isTick(field) && field.value]);

/** @param {Field} field @returns {Entry} */
const entryOf = (field) => ({
  value: field.value,
  checked: isTick(field) ? field.checked : undefined,
  isText: ["text", "textarea"].includes(field.type),
});

/** @param {Field} field @param {Entry} entry */
function fillIn(field, { value, checked }) {
  if (isTick(field)) field.checked = Boolean(checked);
  else {
    // An icon's select holds only what has been picked.
    if (field.matches(".icon-field select")) field.append(element("option", { value }));
    field.value = value;
  }
}

/** @param {Field} field @returns {Cursor} */
const cursorIn = (field) => ({
  name: nameOf(field),
  caret: "selectionEnd" in field ? field.selectionEnd : null,
});

/**
 * Whether its field is there yet. Without it, the rest of a sentence would be taken for shortcuts.
 * @param {Cursor} cursor
 */
function putBack({ name, caret }) {
  const field = controls().find((each) => nameOf(each) === name);
  field?.focus();
  if (field && "selectionEnd" in field && caret !== null) field.setSelectionRange(caret, caret);
  return Boolean(field);
}

/** @param {Kept} kept */
function resume(kept) {
  if (kept.actor && store.tokens.has(kept.actor)) setActor(kept.actor);
  view(kept.view);
  for (const [id, source] of kept.panes) {
    const pane = getElement(`#${id}`);
    show(pane, source, pane === composer ? getElement("#open-menu") : pane);
  }
  const entries = new Map(kept.entries);
  let { cursor } = kept;
  function fillInAll() {
    const found = controls().filter((field) => entries.has(nameOf(field)));
    for (const field of found) {
      const entry = entries.get(nameOf(field));
      if (entry && entries.delete(nameOf(field))) fillIn(field, entry);
    }
    for (const field of found) {
      field.closest("details")?.setAttribute("open", "");
      for (const type of ["input", "change"])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    const awaitsComposer = sourceOf(composer) && !composer.firstChild;
    if (cursor && !awaitsComposer && putBack(cursor)) cursor = undefined;
  }
  fillInAll();
  // This must come after the composer has opened, which takes the focus.
  on(["filled", "closed"], () => (entries.size || cursor) && queueMicrotask(fillInAll));
  setTimeout(() => {
    const lost = [...entries.values()].filter(({ isText, value }) => isText && value.trim());
    entries.clear();
    cursor = undefined;
    if (lost.length) toast(`Its form has gone: “${lost.map(({ value }) => value).join("”, “")}”`);
  }, PATIENCE_MS);
}

function keep() {
  const focused = controls().find((field) => field === document.activeElement);
  /** @type {Kept} */
  const kept = {
    actor: store.actor,
    view: document.body.dataset.view ?? "board",
    panes: $$(".drawer, #composer").flatMap((pane) => {
      const source = sourceOf(pane);
      return source ? [[pane.id, source]] : [];
    }),
    entries: controls()
      .filter((field) => isUnsaved(field) && !field.matches(LEFT_OUT))
      .map((field) => [nameOf(field), entryOf(field)]),
    cursor: focused && cursorIn(focused),
  };
  sessionStorage.setItem(KEY, JSON.stringify(kept));
}

// The page goes on working until the new one has come.
on("upgrading", () => addEventListener("pagehide", keep));

let stored = sessionStorage.getItem(KEY);
on("frame", () => {
  if (!stored) return;
  sessionStorage.removeItem(KEY);
  resume(JSON.parse(stored));
  stored = null;
});
