// A line shows under the log as soon as it is sent, and gives way to the server's own.
import { disc } from "../disc.js";
import { $, element, getElement } from "../dom.js";
import { on, page, store } from "../store.js";

/** The server's answer may come before its line, but not by more than this. */
const LINE_MS = 2000;
const list = getElement("#sending");

const ownName = () => $(`[data-person="${page.seat}"]`)?.dataset.name ?? "";

/**
 * A command stays as it was typed, since only the server reads it.
 * @param {import("./recall.js").Message} message
 */
function lineOf({ text, to, voice }) {
  const [token, narrates] = [store.tokens.get(voice.value), voice.value === "narrator"];
  const speaker = token?.name ?? store.away[voice.value] ?? ownName();
  const addressee = to.value ? ` ${to.label.replace(/^To/, "to")}` : "";
  const words = element("p", {}, element("span", { className: "line-text" }, text.trim()));
  if (!narrates) words.prepend(element("b", {}, speaker + addressee), " ");
  const line = element("li", { className: "line said" }, ...(token ? [disc(token)] : []), words);
  if (token) line.classList.add("voiced", `hue-${token.colour}`);
  line.classList.toggle("secret", Boolean(to.value));
  line.classList.toggle("as-narration", narrates);
  return line;
}

/**
 * @param {import("./recall.js").Message} message
 * @param {Promise<string | null>} answer
 */
export async function showUntilAnswered(message, answer) {
  const line = list.appendChild(lineOf(message));
  if (await answer) line.remove();
  else setTimeout(() => line.remove(), LINE_MS);
}

// The server takes a socket's commands in order.
on("line", (line) => {
  if (line.dataset.speaker !== ownName() || !list.firstChild) return;
  list.firstChild.remove();
  line.classList.add("awaited");
});
// It may hold lines whose answers were lost with the connection.
on("frame", ({ type }) => type === "snapshot" && list.replaceChildren());
