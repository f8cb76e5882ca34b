// A phone shows one of the three columns at a time.

import { $, $$, delegate } from "./dom.js";
import { close } from "./requests.js";
import { on } from "./store.js";

/** @type {string | undefined} */
let asking;

/** @param {string} name */
export function view(name) {
  document.body.dataset.view = name;
  for (const button of $$(".views button"))
    button.ariaPressed = String(button.dataset.view === name);
}

export const isPhone = () => matchMedia("(width < 56rem)").matches;

function uncoverBoard() {
  if (!isPhone()) return;
  close($("#drawer"));
  view("board");
}

delegate("click", ".views button[data-view]", ({ dataset }) => view(dataset.view));
delegate("click", ".side [data-character], .side [data-approach]", () => view("board"));
on("opened", ({ pane }) => pane.id === "composer" && view("board"));

// A prompt that wants a place brings up the board, though never from under someone who is typing.
delegate("focusin", ".prompt [data-pick]", uncoverBoard);
on("frame", () => {
  const prompt = $(".prompt.mine:has(form > .inputs > label [data-pick])")?.id;
  const typing = document.activeElement?.matches("input, textarea");
  if (prompt && prompt !== asking && !typing) uncoverBoard();
  asking = prompt;
});
