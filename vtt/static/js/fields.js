// Reads and writes a field that saves itself, whichever kind of control it is.
import { $, delegate } from "./dom.js";
import { sceneOf, sourceOf } from "./requests.js";

export const FIELDS = "input[data-saves], textarea[data-saves], select[data-saves]";

/** @param {Field} field @returns {field is HTMLInputElement & { type: "checkbox" }} */
const isTick = (field) => field.type === "checkbox";

/** @param {Field} field @returns {field is TextField & { type: "text" | "textarea" }} */
export const isTyped = (field) => ["text", "textarea"].includes(field.type);

/** @param {Field} field @returns {Edit["kind"]} */
function kindOf(field) {
  if (!isTyped(field)) return "choice";
  if (field.type === "textarea") return "prose";
  return field.inputMode ? "number" : "line";
}

/** @param {Field} field */
export const read = (field) => (isTick(field) ? String(field.checked) : field.value);

/** @param {Field} field @param {string} text */
export function write(field, text) {
  if (isTick(field)) field.checked = text === "true";
  else if (field.value !== text) field.value = text;
}

/**
 * Where a field that keeps a mistaken text, to be mended, says what is wrong with it.
 * @param {Field | undefined} field
 */
export const mistakeOf = (field) =>
  document.getElementById(field?.getAttribute("aria-errormessage") ?? "");

/**
 * The value that the server drew it with.
 * @param {Field} field
 */
function drawnValue(field) {
  if (field instanceof HTMLSelectElement)
    return ($("option[selected]", field) ?? field.options[0]).value;
  return isTick(field) ? String(field.defaultChecked) : field.defaultValue;
}

/**
 * All that a request for the field needs, besides its text.
 * @param {Field} field
 */
export const addressOf = (field) =>
  JSON.stringify([field.dataset.saves, field.dataset.fields, field.name, sceneOf(field)]);

/**
 * What an edit must know of its field to go on without it.
 * @param {Field} field
 */
export function describe(field) {
  const [pane, label] = [field.closest("[data-pane]"), field.closest("label")];
  const title = [...(label?.childNodes ?? [])].find((node) =>
    node.textContent?.trim(),
  )?.textContent;
  const parts = [
    pane && $("h2", pane)?.firstChild?.textContent,
    field.getAttribute("aria-label") ?? title,
  ];
  return {
    address: addressOf(field),
    kind: kindOf(field),
    seen: drawnValue(field),
    label: parts.flatMap((part) => part?.trim() || []).join(" · "),
    source: sourceOf(pane),
    pane: pane?.id,
  };
}

// A browser's own number field reads "1,5" as 15, so ours are text fields, and lack its arrows.
delegate("keydown", "input[data-saves][inputmode]", (field, event) => {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step || !Number.isFinite(Number(field.value))) return;
  event.preventDefault();
  field.value = String(Number((Number(field.value) + step).toFixed(6)));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
