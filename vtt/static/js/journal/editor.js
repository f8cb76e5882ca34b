// The editor's buttons, and the names that it offers after `[[`.
import { $, delegate, element, getElement } from "../dom.js";
import { fetchData } from "../fetching.js";

const MOST_OFFERED = 6;
const TABLE = "| d6 | Result |\n| --- | --- |\n| 1–3 |  |\n| 4–5 |  |\n| 6 |  |";

/** @type {Promise<Record<string, string> | null> | undefined} */
let targets;

export const getText = () => $("textarea[data-of-page]");

/**
 * Unlike setting the value, this is a step that the browser's own Undo takes back.
 * @param {HTMLTextAreaElement} text
 * @param {string} words
 */
function type(text, words) {
  text.focus();
  document.execCommand("insertText", false, words);
}

/** @param {HTMLTextAreaElement} text @param {string} before @param {string} after */
function wrap(text, before, after) {
  const chosen = text.value.slice(text.selectionStart, text.selectionEnd).trimEnd();
  const start = text.selectionStart;
  text.setSelectionRange(start, start + chosen.length);
  type(text, before + chosen + after);
  text.setSelectionRange(start + before.length, start + before.length + chosen.length);
}

/**
 * What must go before something that needs a paragraph to itself.
 * @param {HTMLTextAreaElement} text
 */
function gap({ value, selectionStart }) {
  const breaks = value.slice(0, selectionStart).match(/\n{0,2}$/)?.[0].length ?? 0;
  return selectionStart ? "\n".repeat(2 - breaks) : "";
}

/** @param {HTMLTextAreaElement} text @param {string} block */
export function insertBlock(text, block) {
  text.setSelectionRange(text.selectionEnd, text.selectionEnd);
  type(text, `${gap(text)}${block}\n\n`);
}

/** @type {Record<string, (text: HTMLTextAreaElement) => void>} */
const MARKS = {
  bold: (text) => wrap(text, "**", "**"),
  italic: (text) => wrap(text, "*", "*"),
  table: (text) => insertBlock(text, TABLE),
  link(text) {
    wrap(text, "[[", "]]");
    offer(text);
  },
  heading(text) {
    const start = text.value.slice(0, text.selectionStart).lastIndexOf("\n") + 1;
    text.setSelectionRange(start, start);
    type(text, "## ");
  },
  secret(text) {
    const chosen = text.value.slice(text.selectionStart, text.selectionEnd).trim();
    if (chosen && !/\n|%%/.test(chosen)) wrap(text, "%%", "%%");
    else wrap(text, `${gap(text)}:::secret\n`, "\n:::\n");
  },
};

/** @param {HTMLTextAreaElement} text */
const begunLink = ({ value, selectionEnd }) =>
  value.slice(Math.max(selectionEnd - 90, 0), selectionEnd).match(/\[\[([^[\]|#\n]*)$/)?.[1];

/** @param {HTMLTextAreaElement} text */
async function offer(text) {
  const choices = getElement("#link-choices");
  if (begunLink(text) === undefined) {
    targets = undefined;
    return choices.replaceChildren();
  }
  targets ??= fetchData("journal/link-targets/", () => text.isConnected);
  const known = Object.entries((await targets) ?? {});
  const begun = begunLink(text)?.toLowerCase();
  const found = known.filter(([name]) => begun !== undefined && name.toLowerCase().includes(begun));
  const buttons = found.slice(0, MOST_OFFERED).map(([name, kind]) => {
    const button = element("button", { className: "small" }, name, element("small", {}, kind));
    button.addEventListener("click", () => complete(text, name));
    return button;
  });
  choices.replaceChildren(...buttons);
}

/** @param {HTMLTextAreaElement} text @param {string} name */
function complete(text, name) {
  const [begun, end] = [begunLink(text), text.selectionEnd];
  if (begun === undefined) return getElement("#link-choices").replaceChildren();
  text.setSelectionRange(end - begun.length, end + (text.value.startsWith("]]", end) ? 2 : 0));
  type(text, `${name}]]`);
}

delegate("click", "[data-mark]", ({ dataset }) => {
  const text = getText();
  if (text) MARKS[dataset.mark](text);
});
delegate("input", "textarea[data-of-page]", offer);
delegate("keydown", "textarea[data-of-page]", (text, event) => {
  const first = $("#link-choices button");
  const mark = (event.ctrlKey || event.metaKey) && { b: MARKS.bold, i: MARKS.italic }[event.key];
  if (mark) mark(text);
  else if (first && event.key === "Tab" && !event.shiftKey) first.click();
  else return;
  event.preventDefault();
});
