// The one way in which a field is saved. What is typed or chosen is an edit, which is kept until
// the server has it or its author gives it up. A field without an edit follows the server.
import { hideConflict, showConflict } from "./conflicts.js";
import { $$, delegate } from "./dom.js";
import { addressOf, describe, FIELDS, isTyped, mistakeOf, read, write } from "./fields.js";
import { isRedrawing, markSaved, markUnsaved } from "./morph.js";
import { toast } from "./notices.js";
import { DONE, post } from "./posting.js";
import { redraw } from "./requests.js";
import { showStatus } from "./save-status.js";
import { newId, on, page } from "./store.js";
import { drop, edits, keep, onDroppedElsewhere } from "./unsent.js";

const [SAVE_EVERY_MS, RETRY_MS] = [1000, 3000];

/**
 * Names each field's spell of typing, whose saves the server makes one undo step.
 * @type {WeakMap<Field, string>}
 */
const spells = new WeakMap();

/** @param {Field} field */
const editOf = (field) => [...edits].find((edit) => edit.field === field);

/** @param {Edit} edit */
function update(edit) {
  keep(edit);
  edit.field?.toggleAttribute("data-unsent", true);
  edit.field?.setAttribute("aria-invalid", String(Boolean(edit.refusal)));
  mistakeOf(edit.field)?.replaceChildren(edit.refusal ?? "");
  showStatus(forget);
}

/**
 * The edit's field goes back to the last value that is known to be true, and follows the server.
 * @param {Edit} edit
 */
function release(edit) {
  const { field, seen } = edit;
  edit.field = undefined;
  if (!field) return;
  hideConflict(field);
  mistakeOf(field)?.replaceChildren();
  if (isTyped(field)) field.defaultValue = seen;
  write(field, seen);
  for (const name of ["data-unsent", "aria-invalid"]) field.removeAttribute(name);
  markSaved(field);
  // This also drops a page that is on its way with the value from before the save.
  redraw(field.closest("[data-pane]"));
}

/** @param {Edit} edit @param {string} [outcome] */
function forget(edit, outcome) {
  const wasShown = edit.field?.isConnected;
  clearTimeout(edit.timer);
  drop(edit);
  release(edit);
  showStatus(forget, wasShown ? (outcome ?? "") : undefined);
}

/** @param {Edit} edit @param {number} delay */
function saveAfter(edit, delay) {
  edit.timer ??= setTimeout(() => save(edit), delay);
}

/**
 * Do whatever is next for an edit.
 * @param {Edit} edit
 */
function save(edit) {
  clearTimeout(edit.timer);
  edit.timer = undefined;
  if (!edits.has(edit) || edit.isSending || edit.conflict) return;
  if (edit.refusal) return void (edit.isCommitted && giveUp(edit));
  edit.sent ??= edit.ready;
  if (edit.sent) send(edit, edit.sent);
}

/**
 * A save that gets no answer is sent again as it was, so the server knows it if it did arrive.
 * @param {Edit} edit
 * @param {Save} sent
 */
async function send(edit, sent) {
  const [command, fields, name, scene] = JSON.parse(edit.address);
  const values = { ...JSON.parse(fields), [name]: sent.text };
  if (edit.kind !== "choice") values.seen = edit.seen;
  edit.isSending = true;
  update(edit);
  const answer = await post(command, values, scene ?? undefined, sent);
  edit.isSending = false;
  if (!edits.has(edit)) return;
  edit.isStalled = answer.isTemporary;
  if (answer.isTemporary) saveAfter(edit, RETRY_MS);
  else settle(edit, sent, answer);
  if (edits.has(edit)) update(edit);
}

/** @param {Edit} edit @param {Save} sent @param {Answer} answer */
function settle(edit, sent, { status, message, theirs }) {
  edit.sent = undefined;
  if (edit.ready?.id === sent.id) edit.ready = undefined;
  const isLatest = edit.text === sent.text && !edit.ready;
  if (status === DONE) {
    edit.seen = sent.text;
    if (isLatest) return forget(edit, "Saved");
  } else if (theirs !== undefined) {
    edit.conflict = { message, theirs };
    return offerChoice(edit);
  } else if (isLatest) {
    edit.refusal = message;
  }
  if (edit.isCommitted) save(edit);
  else saveAfter(edit, SAVE_EVERY_MS);
}

/**
 * A refusal stands once its author has finished. A long text then stays on offer, to be copied,
 * and a formula in its field, to be mended.
 * @param {Edit} edit
 */
function giveUp(edit) {
  if (mistakeOf(edit.field)) return;
  if (edit.kind === "prose" && edit.text.trim()) {
    release(edit);
    return update(edit);
  }
  const isLost = edit.kind !== "choice" && edit.text.trim();
  toast(isLost ? `${edit.refusal} Not saved: “${edit.text}”` : String(edit.refusal));
  forget(edit, "Not saved");
}

/**
 * Text is ready to be sent as it is typed. A number is not, since 1 is on the way to 12.
 * @param {Edit} edit
 * @param {string} text
 */
function change(edit, text) {
  Object.assign(edit, { text, typedAt: Date.now(), isCommitted: false, refusal: undefined });
  const isAsItWas = text === edit.seen && edit.kind !== "choice";
  if (isAsItWas && !edit.sent && !edit.conflict) return forget(edit);
  if (edit.kind !== "number") edit.ready = { id: newId(), text, spell: spellOf(edit) };
  saveAfter(edit, SAVE_EVERY_MS);
  update(edit);
}

/** @param {Edit} edit */
function spellOf({ field, kind }) {
  if (!field || kind === "choice") return undefined;
  if (!spells.has(field)) spells.set(field, newId());
  return spells.get(field);
}

/** @param {Edit | undefined} edit */
function commit(edit) {
  if (!edit || !edits.has(edit)) return;
  if (edit.kind === "number" && !edit.isCommitted) edit.ready = { id: newId(), text: edit.text };
  edit.isCommitted = true;
  update(edit);
  save(edit);
}

/** @param {Edit} edit */
function offerChoice(edit) {
  const { field, conflict } = edit;
  if (!field || !conflict || !isTyped(field)) return;
  showConflict(field, conflict, (text) => {
    Object.assign(edit, { seen: conflict.theirs, conflict: undefined, ready: undefined });
    field.value = text;
    field.focus();
    change(edit, text);
    commit(edit);
  });
}

/**
 * Put an edit back into its field, which has been drawn afresh.
 * @param {Edit} edit
 * @param {Field} field
 */
function restore(edit, field) {
  const isUnfinished = edit.kind === "number" && !edit.isCommitted && !edit.sent;
  if (edit.conflict || (isUnfinished && field !== document.activeElement)) {
    if (edit.text.trim() === read(field)) return forget(edit);
    const message = edit.conflict?.message ?? "You did not finish typing this.";
    edit.conflict = { message, theirs: read(field) };
  }
  edit.field = field;
  write(field, edit.text);
  markUnsaved(field);
  offerChoice(edit);
  update(edit);
}

/**
 * Nobody is typing in it any more, though a number may have been left half typed.
 * @param {Edit} edit
 */
function detach(edit) {
  release(edit);
  edit.isCommitted ||= edit.kind !== "number";
}

function matchFields() {
  if (!edits.size) return;
  const fields = new Map($$(FIELDS).map((field) => [addressOf(field), field]));
  for (const edit of edits) {
    const field = fields.get(edit.address);
    if (field === edit.field || (edit.refusal && !edit.field)) continue;
    detach(edit);
    if (field && !editOf(field)) restore(edit, field);
    save(edit);
  }
  showStatus(forget);
}

function saveAll() {
  for (const edit of edits) save(edit);
}

delegate("input", FIELDS, (field) => {
  const edit = editOf(field) ?? { ...describe(field), id: newId(), field, text: "", typedAt: 0 };
  change(edit, read(field));
  if (edit.kind === "choice") commit(edit);
});

/** @param {Field} field */
function finish(field) {
  commit(editOf(field));
  spells.delete(field);
}

// A field that is still the active one has not been left: its author is in another window.
delegate("focusout", FIELDS, (field) => {
  if (!isRedrawing() && document.activeElement !== field) finish(field);
});
delegate("keydown", "input[data-saves]", (field, { key, isComposing }) => {
  if (key === "Enter" && !isComposing) finish(field);
});

on(["filled", "closed"], matchFields);
on("frame", ({ type }) => type === "snapshot" && saveAll());
on("seat-lost", () => {
  // A GM may only have to sign in again. Signing out clears their edits, in `site.js`.
  if (!page.isGm) for (const edit of edits) drop(edit);
});
onDroppedElsewhere(forget);
// This is the last event that a page can count on before it is closed.
document.addEventListener("visibilitychange", () => document.hidden && saveAll());

for (const edit of edits) detach(edit);
showStatus(forget);
