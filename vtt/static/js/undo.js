// Undo and Redo: the buttons, which name their step, and the usual keys.
import { awaitsReply } from "./connection.js";
import { $, $$, closestTo, delegate, getElement, TYPED_IN } from "./dom.js";
import { announce, toast } from "./notices.js";
import { DONE, isPosting, NEEDS_CONSENT, post } from "./posting.js";
import { on, page, store } from "./store.js";

const WORDS = { undo: ["Undo", "Undone"], redo: ["Redo", "Redone"] };
/**
 * The steps that were on offer at the last press. They are out of date until a frame replaces them.
 * @type {Steps | null}
 */
let spent = null;

/** While a command is on its way, the buttons still name the step before it. */
const isBusy = () => awaitsReply() || isPosting() || Boolean($("[hx-post].htmx-request"));

/** @param {keyof Steps} name */
async function press(name) {
  const [offered, scene] = [store.undo, store.scene?.id];
  const step = offered[name];
  if (!step || spent === offered || isBusy()) return;
  spent = offered;
  let answer = await post(name, { step: step.key }, scene);
  if (answer.status === NEEDS_CONSENT && confirm(answer.message)) {
    answer = await post(name, { step: step.key, force: "true" }, scene);
  }
  if (answer.status === DONE) return announce(`${WORDS[name][1]}: ${step.label}`);
  if (spent === offered) spent = null;
  if (answer.status !== NEEDS_CONSENT) toast(answer.message);
}

/** @param {Selected<"[data-history]">} button */
const nameOf = ({ dataset }) => /** @type {keyof Steps} */ (dataset.history);

function draw() {
  getElement("#history").hidden = !(page.isGm || store.undo.undo || store.undo.redo);
  for (const button of $$("[data-history]")) {
    const step = store.undo[nameOf(button)];
    // A button that was really disabled would drop the keyboard's focus after the last step.
    button.ariaDisabled = String(!step);
    button.title = step ? `${WORDS[nameOf(button)][0]}: ${step.label}` : "";
    getElement("small", button).textContent = step?.label ?? "";
  }
}

on("frame", ({ data }) => data.undo && draw());
on("filled", (target) => $("[data-history]", target) && draw());
delegate("click", "[data-history]", (button) => press(nameOf(button)));

/** @param {KeyboardEvent} event */
function meaning({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  if (!(ctrlKey || metaKey) || altKey) return null;
  // A keyboard without Latin letters has these shortcuts where a Latin one does.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" && ctrlKey && !shiftKey ? "redo" : null;
}

document.addEventListener("keydown", (event) => {
  const name = meaning(event);
  if (!name || closestTo(event, TYPED_IN)) return;
  event.preventDefault();
  if (!event.repeat) press(name);
});
