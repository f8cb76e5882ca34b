// Chat goes over the socket, which keeps quick lines in order and resends them after a drop.
import { sendCommand } from "./connection.js";
import { getElement } from "./dom.js";
import { toast } from "./notices.js";
import { page } from "./store.js";

/** The server's limit. A `maxlength` would cut a paste short without a word. */
const MAX_LENGTH = 2000;
const MAX_ROWS = 5;
const KEY = `interject-chat-${page.seat}`;
const form = getElement("form#chat");
const [box, addressee] = [getElement("textarea", form), getElement("select[name=to]", form)];

function fitBox() {
  box.rows = 1;
  while (box.value && box.rows < MAX_ROWS && box.scrollHeight > box.clientHeight) box.rows += 1;
}

/** The addressee is kept with the text, or a reload would turn a whisper into chat. */
function keepLine() {
  const { value: to, text: label } = addressee.options[addressee.selectedIndex];
  if (box.value) sessionStorage.setItem(KEY, JSON.stringify({ text: box.value, to, label }));
  else sessionStorage.removeItem(KEY);
}

function restoreLine() {
  const kept = sessionStorage.getItem(KEY);
  if (!kept) return;
  /** @type {{ text: string, to: string, label: string }} */
  const { text, to, label } = JSON.parse(kept);
  if (to) addressee.add(new Option(label, to, false, true));
  setText(text);
}

/** @param {string} text */
function setText(text) {
  box.value = text;
  fitBox();
  keepLine();
}

restoreLine();
form.addEventListener("input", keepLine);
box.addEventListener("input", fitBox);
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});

// The box is emptied at once, so that typing can go on, and refilled if the line is refused.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = box.value;
  if (text.length > MAX_LENGTH) return toast(`A message holds at most ${MAX_LENGTH} characters.`);
  setText("");
  getElement("#log").scrollTo({ top: getElement("#log").scrollHeight });
  const refusal = await sendCommand("say", { text, to: addressee.value });
  if (!refusal) return;
  setText(`${text} ${box.value}`.trim());
  toast(refusal);
});
