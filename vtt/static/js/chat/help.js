// The card that lists the chat's commands.
import { getElement } from "../dom.js";

const [card, button] = [getElement("#chat-help"), getElement("#toggle-chat-help")];

/** @param {boolean} isShown */
export function showHelp(isShown) {
  card.hidden = !isShown;
  button.ariaExpanded = String(isShown);
}

button.addEventListener("click", () => showHelp(Boolean(card.hidden)));
getElement("#chat").addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || card.hidden) return;
  showHelp(false);
  getElement("#chat textarea").focus();
});
