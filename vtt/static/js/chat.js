// Chat goes over the socket, which keeps quick lines in order and resends them after a drop.
import { sendCommand } from "./connection.js";
import { getElement } from "./dom.js";
import { toast } from "./notices.js";

const form = getElement("form#chat");
const [box, addressee] = [
  getElement("input[name=text]", form),
  getElement("select[name=to]", form),
];

// The box is emptied at once, so that typing can go on, and refilled if the line is refused.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = box.value;
  box.value = "";
  getElement("#log").scrollTo({ top: getElement("#log").scrollHeight });
  const refusal = await sendCommand("say", { text, to: addressee.value });
  if (!refusal) return;
  box.value = `${text} ${box.value}`.trim();
  toast(refusal);
});
