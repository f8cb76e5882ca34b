// Chat goes over the socket, which keeps quick lines in order and resends them after a drop.
import { order } from "./connection.js";
import { toast } from "./notices.js";
import { $ } from "./store.js";

const { text: box, to: addressee } = $("#chat").elements;

// The box is emptied at once, so that typing can go on, and refilled if the line is refused.
box.form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = box.value;
  box.value = "";
  $("#log").scrollTo({ top: $("#log").scrollHeight });
  const refusal = await order("Say", { text, to: addressee.value });
  if (!refusal) return;
  box.value = `${text} ${box.value}`.trim();
  toast(refusal);
});
