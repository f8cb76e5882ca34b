// Text and number fields that save themselves. Each says which value its author began from,
// and what was typed is kept as a draft until the server has it or its author gives it up.
import { hideConflict, showConflict } from "./conflicts.js";
import { $$, delegate } from "./dom.js";
import { isRedrawing, markSaved, markUnsaved } from "./morph.js";
import { toast } from "./notices.js";
import { DONE, isSettled, post } from "./posting.js";
import { redraw, sceneOf } from "./requests.js";
import { on, page } from "./store.js";

const FIELDS = "input[data-saves], textarea[data-saves]";
const STORED = `interject-drafts-${page.seat}`;
const TYPING_PAUSE_MS = 800;

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} seen The value that its author began from, or last saved.
 * @property {TextField} [field] Where it is shown, if it is.
 * @property {boolean} [sending]
 * @property {string} [next] What was committed while an earlier text was being sent.
 * @property {string} [unconfirmed] What was sent without an answer, and so may have been saved.
 * @property {string} [refusal]
 * @property {Conflict} [conflict]
 * @property {number} [timer]
 */

/**
 * By `keyOf` their fields, so that they outlive a closed drawer and a reload.
 * @type {Map<string, Draft>}
 */
const drafts = new Map(JSON.parse(sessionStorage.getItem(STORED) ?? "[]"));

/**
 * All that a request for the field needs, besides its text.
 * @param {TextField} field
 */
const keyOf = (field) =>
  JSON.stringify([field.dataset.saves, field.dataset.fields, field.name, sceneOf(field)]);

/** @param {string} key @param {string} text @param {string} seen */
function request(key, text, seen) {
  const [command, fields, name, scene] = JSON.parse(key);
  return post(command, { ...JSON.parse(fields), [name]: text, seen }, scene ?? undefined);
}

/**
 * The field follows the server again.
 * @param {string} key
 * @param {Draft} draft
 */
function forget(key, { field, seen, timer }) {
  clearTimeout(timer);
  drafts.delete(key);
  if (!field) return;
  Object.assign(field, { defaultValue: seen, ariaInvalid: null });
  markSaved(field);
  // This also drops a page that is on its way with the value from before the save.
  redraw(field.closest("[data-pane]"));
}

/** @param {string} key @param {string} [committed] */
async function save(key, committed) {
  const draft = drafts.get(key);
  if (!draft || draft.conflict) return;
  const text = committed ?? draft.text;
  clearTimeout(draft.timer);
  if (draft.sending) return void Object.assign(draft, { next: text });
  if (text !== draft.seen || draft.unconfirmed !== undefined) await send(key, draft, text);
  const { next } = draft;
  draft.next = undefined;
  if (next !== undefined && next !== text) save(key, next);
  else if (draft.text === draft.seen && !draft.conflict) forget(key, draft);
}

/** @param {string} key @param {Draft} draft @param {string} text */
async function send(key, draft, text) {
  draft.sending = true;
  let answer = await request(key, text, draft.seen);
  if (draft.unconfirmed !== undefined && answer.theirs === draft.unconfirmed.trim()) {
    answer = await request(key, text, answer.theirs);
  }
  const { status, message, theirs } = answer;
  draft.sending = false;
  draft.unconfirmed = isSettled(status) ? undefined : text;
  draft.refusal = status === DONE || theirs !== undefined ? undefined : message;
  if (status === DONE) draft.seen = text;
  if (draft.field) draft.field.ariaInvalid = draft.refusal ? "true" : null;
  if (theirs !== undefined) {
    draft.conflict = { message, theirs };
    if (draft.field?.isConnected) offerChoice(key, draft);
    else toast(`${message} Yours is not saved: open it again to choose.`);
  } else if (draft.refusal) {
    toast(draft.field?.isConnected ? message : `${message} Not saved: “${text.slice(0, 200)}”`);
  }
}

/** @param {string} key @param {Draft} draft */
function offerChoice(key, draft) {
  const { field, conflict } = draft;
  if (!field || !conflict) return;
  showConflict(field, conflict, (text) => {
    Object.assign(draft, { text, seen: conflict.theirs, conflict: undefined });
    field.value = text;
    field.focus();
    save(key);
  });
}

/**
 * Put a draft back into its field, which has been drawn afresh.
 * @param {string} key
 * @param {Draft} draft
 * @param {TextField} field
 */
function restore(key, draft, field) {
  const theirs = field.value;
  if (!draft.sending) {
    if (draft.text.trim() === theirs) return void drafts.delete(key);
    const message =
      draft.conflict?.message ?? draft.refusal ?? "What you typed may not have been saved.";
    draft.conflict = { message, theirs };
  }
  draft.field = Object.assign(field, { value: draft.text });
  markUnsaved(field);
  offerChoice(key, draft);
}

on(["filled", "closed"], () => {
  if (!drafts.size) return;
  const fields = new Map($$(FIELDS).map((field) => [keyOf(field), field]));
  for (const [key, draft] of drafts) {
    const [was, field] = [draft.field, fields.get(key)];
    if (field === was) continue;
    if (was) hideConflict(was);
    draft.field = undefined;
    if (field) restore(key, draft, field);
    else if (!draft.refusal) save(key);
  }
});

delegate("input", FIELDS, (field) => {
  const key = keyOf(field);
  /** @type {Draft} */
  const draft = drafts.get(key) ?? { text: "", seen: field.defaultValue };
  drafts.set(key, Object.assign(draft, { field, text: field.value }));
  clearTimeout(draft.timer);
  if ("asTyped" in field.dataset) draft.timer = setTimeout(() => save(key), TYPING_PAUSE_MS);
});

delegate("focusout", FIELDS, (field) => isRedrawing() || save(keyOf(field)));
delegate("keydown", "input[data-saves]", (field, { key, isComposing }) => {
  if (key === "Enter" && !isComposing) save(keyOf(field));
});

on("frame", ({ type }) => {
  if (type !== "snapshot") return;
  for (const [key, { unconfirmed }] of drafts)
    if (unconfirmed !== undefined) save(key, unconfirmed);
});

addEventListener("pagehide", () => {
  const kept = [...drafts].map(([key, { text, seen }]) => [key, { text, seen }]);
  sessionStorage.setItem(STORED, JSON.stringify(kept));
  for (const [key, { field }] of drafts) if (field) save(key);
});
