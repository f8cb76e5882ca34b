// Carries the open panes and half-filled forms over the reload that follows an upgrade.
// The chat box, the journal's pane and the fields that save themselves outlast any reload.
import { setActor } from "./dock.js";
import { $$, element, getElement } from "./dom.js";
import { isUnsaved } from "./morph.js";
import { toast } from "./notices.js";
import { show, sourceOf } from "./requests.js";
import { on, page, store } from "./store.js";
import { view } from "./views.js";

const KEY = `interject-resuming-${page.seat}`;
const CONTROLS = ":is(input, textarea, select):not([data-saves], [type=file], #chat *)";
const PATIENCE_MS = 20_000;

/** @typedef {{ value: string, checked?: boolean, isText: boolean, hasFocus: boolean }} Entry */
/** @typedef {{ actor: string | null, view: string, panes: [string, string][], entries: [string, Entry][] }} Kept */

const controls = () => /** @type {Field[]} */ ($$(CONTROLS));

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
  hasFocus: field === document.activeElement,
});

/** @param {Field} field @param {Entry} entry */
function fillIn(field, { value, checked, hasFocus }) {
  if (isTick(field)) field.checked = Boolean(checked);
  else {
    // An icon's select holds only what has been picked.
    if (field.matches(".icon-field select")) field.append(element("option", { value }));
    field.value = value;
  }
  if (hasFocus) field.focus();
}

/** @param {Kept} kept */
function resume(kept) {
  if (kept.actor && store.tokens.has(kept.actor)) setActor(kept.actor);
  view(kept.view);
  for (const [id, source] of kept.panes) {
    const pane = getElement(`#${id}`);
    show(pane, source, id === "composer" ? getElement("#open-menu") : pane);
  }
  const entries = new Map(kept.entries);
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
  }
  fillInAll();
  // A pane that has just been opened places the focus itself.
  on("filled", () => entries.size && queueMicrotask(fillInAll));
  setTimeout(() => {
    const lost = [...entries.values()].filter(({ isText, value }) => isText && value.trim());
    entries.clear();
    if (lost.length) toast(`Its form has gone: “${lost.map(({ value }) => value).join("”, “")}”`);
  }, PATIENCE_MS);
}

function keep() {
  /** @type {Kept} */
  const kept = {
    actor: store.actor,
    view: document.body.dataset.view ?? "board",
    panes: $$(".drawer, #composer").flatMap((pane) => {
      const source = sourceOf(pane);
      return source ? [[pane.id, source]] : [];
    }),
    entries: controls()
      .filter(isUnsaved)
      .map((field) => [nameOf(field), entryOf(field)]),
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
