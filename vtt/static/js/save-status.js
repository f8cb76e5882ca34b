// Says whether edits are saved: in a pane's head for its own fields, and in a notice for each
// edit that is held up and has no field on the screen.
import { $$, copyOf, getElement } from "./dom.js";
import { show } from "./requests.js";
import { edits } from "./unsent.js";

/** @type {Map<Edit, HTMLElement>} */
const notices = new Map();

/**
 * Why an edit is not on its way to the server, if it is not.
 * @param {Edit} edit
 */
function obstacle({ refusal, conflict, isStalled, kind, isCommitted, field }) {
  if (refusal || conflict) return refusal ?? conflict?.message;
  if (isStalled) return "It will be sent when the server answers.";
  if (kind !== "number" || isCommitted) return undefined;
  return field ? "Press Enter to save it." : "You did not finish typing it.";
}

/** @param {HTMLElement} status @param {string} [outcome] */
function drawHead(status, outcome) {
  const pane = status.closest("[data-pane]");
  const shown = [...edits].filter(({ field }) => field && pane?.contains(field));
  const reason = shown.map(obstacle).find(Boolean);
  if (shown.length) status.textContent = reason ? `Not saved. ${reason}` : "Saving…";
  else if (status.matches(".pending")) status.textContent = outcome ?? "Not saved";
  status.classList.toggle("pending", shown.length > 0);
  status.classList.toggle("held-up", status.textContent.startsWith("Not saved"));
}

/** @param {Edit} edit @param {(edit: Edit) => void} discard */
function addNotice(edit, discard) {
  const notice = copyOf(getElement(".unsent", getElement("template#unsent").content));
  getElement("[data-opens]", notice).addEventListener("click", () => {
    if (edit.source)
      show(getElement(`#${edit.pane ?? "drawer"}`), edit.source, getElement("#open-menu"));
  });
  getElement("[data-discards]", notice).addEventListener("click", () => discard(edit));
  getElement("#unsent-edits").append(notice);
  notices.set(edit, notice);
  return notice;
}

/** @param {Edit} edit @param {HTMLElement} notice */
function drawNotice(edit, notice) {
  const text = `Not saved: ${edit.label}. ${obstacle(edit)}`;
  const line = getElement("p", notice);
  // A screen reader would read it out again at each retry.
  if (line.textContent !== text) line.textContent = text;
  const [quote, copy] = [getElement("blockquote", notice), getElement("[data-copy]", notice)];
  quote.hidden = copy.hidden = edit.kind === "choice";
  if (quote.textContent !== edit.text) quote.textContent = copy.dataset.copy = edit.text;
  getElement("[data-opens]", notice).hidden = Boolean(edit.refusal);
}

/**
 * @param {(edit: Edit) => void} discard
 * @param {string} [outcome] What became of an edit that a pane showed, if one has just ended.
 */
export function showStatus(discard, outcome) {
  for (const status of $$(".save-status")) drawHead(status, outcome);
  const heldUp = [...edits].filter((edit) => !edit.field && obstacle(edit));
  for (const [edit, notice] of notices) {
    if (heldUp.includes(edit)) continue;
    notice.remove();
    notices.delete(edit);
  }
  for (const edit of heldUp) drawNotice(edit, notices.get(edit) ?? addNotice(edit, discard));
}
