// Chat goes over the socket, which keeps quick lines in order and resends them after a drop.
import { sendCommand } from "./connection.js";
import { getElement } from "./dom.js";
import { toast } from "./notices.js";

/** The server's limit. A `maxlength` would cut a paste short without a word. */
const MAX_LENGTH = 2000;
const MAX_ROWS = 5;
const form = getElement("form#chat");
const [box, addressee] = [getElement("textarea", form), getElement("select[name=to]", form)];

function fitBox() {
  box.rows = 1;
  while (box.value && box.rows < MAX_ROWS && box.scrollHeight > box.clientHeight) box.rows += 1;
}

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
  box.value = "";
  fitBox();
  getElement("#log").scrollTo({ top: getElement("#log").scrollHeight });
  const refusal = await sendCommand("say", { text, to: addressee.value });
  if (!refusal) return;
  box.value = `${text} ${box.value}`.trim();
  fitBox();
  toast(refusal);
});
