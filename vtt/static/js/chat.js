// Chat goes over the socket, which keeps quick lines in order and resends them after a drop.
import { showHelp } from "./chat/help.js";
import { recall, remember } from "./chat/recall.js";
import { showUntilAnswered } from "./chat/sending.js";
import { voice } from "./chat/voices.js";
import { sendCommand } from "./connection.js";
import { delegate, getElement } from "./dom.js";
import { pane } from "./journal/pane.js";
import { toast } from "./notices.js";
import { show } from "./requests.js";
import { page } from "./store.js";

/** @typedef {import("./chat/recall.js").Choice} Choice */
/** @typedef {import("./chat/recall.js").Message} Message */

/** The server's limit. A `maxlength` would cut a paste short without a word. */
const MAX_LENGTH = 2000;
const MAX_ROWS = 5;
/** Safari ends a composition before its last keydown, which then has only this code to show. */
const COMPOSING = 229;
const KEY = `interject-message-${page.seat}`;
const form = getElement("form#chat");
const [box, addressee] = [getElement("textarea", form), getElement("select[name=to]", form)];

function fitBox() {
  box.rows = 1;
  while (box.value && box.rows < MAX_ROWS && box.scrollHeight > box.clientHeight) box.rows += 1;
}

/** @param {HTMLSelectElement} select */
const chosenIn = ({ value, selectedOptions }) => ({ value, label: selectedOptions[0].text });

/** @param {HTMLSelectElement} select @param {Choice} choice */
function choose(select, { value, label }) {
  if (![...select.options].some((each) => each.value === value)) {
    select.add(new Option(label, value));
  }
  select.value = value;
}

/**
 * The addressee stays with the text, or a reload or the up arrow would turn a whisper into chat.
 * @returns {Message}
 */
const current = () => ({ text: box.value, to: chosenIn(addressee), voice: chosenIn(voice) });

const keep = () => sessionStorage.setItem(KEY, JSON.stringify(current()));

/** @param {Message} message */
function restore(message) {
  choose(addressee, message.to);
  choose(voice, message.voice);
  setText(message.text);
}

/** @param {string} text */
function setText(text) {
  box.value = text;
  fitBox();
  keep();
}

/** Within a message of several rows the arrows move the caret, until it can go no further. */
const isCaretAt = (/** @type {number} */ edge) =>
  box.selectionStart === box.selectionEnd && (box.rows === 1 || box.selectionStart === edge);

/** @param {KeyboardEvent} event @param {-1 | 1} step */
function browse(event, step) {
  const message = recall(step, current());
  if (!message) return;
  event.preventDefault();
  restore(message);
}

const kept = sessionStorage.getItem(KEY);
if (kept) restore(JSON.parse(kept));
form.addEventListener("input", keep);
box.addEventListener("input", fitBox);
box.addEventListener("keydown", (event) => {
  if (event.isComposing || event.keyCode === COMPOSING || event.shiftKey) return;
  if (event.key === "ArrowUp" && isCaretAt(0)) browse(event, -1);
  if (event.key === "ArrowDown" && isCaretAt(box.value.length)) browse(event, 1);
  if (event.key !== "Enter") return;
  event.preventDefault();
  form.requestSubmit();
});

// The box is emptied at once, so that typing can go on, and refilled if the line is refused.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const message = current();
  const { text } = message;
  if (text.length > MAX_LENGTH) return toast(`A message holds at most ${MAX_LENGTH} characters.`);
  setText("");
  const wantsHelp = /^\s*\/(help|h|\?)(\s|$)/i.test(text);
  showHelp(wantsHelp);
  if (wantsHelp) return getElement("#chat-help").focus();
  remember(message);
  const answer = sendCommand("say", { text, to: addressee.value, voice: voice.value });
  showUntilAnswered(message, answer);
  getElement("#log").scrollTo({ top: getElement("#log").scrollHeight });
  const refusal = await answer;
  if (!refusal) return;
  const to = message.to.value ? message.to : chosenIn(addressee);
  restore({ ...message, to, text: `${text} ${box.value}`.trim() });
  toast(refusal);
});

// The search finds only what this seat may read, so one link serves everyone.
delegate("click", "[data-look-up]", (link) => {
  show(pane, `journal/?q=${encodeURIComponent(`"${link.dataset.lookUp}"`)}`, link);
});
