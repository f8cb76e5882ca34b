// Panels that fold away to leave the board more room. This browser remembers which.
import { $$, delegate } from "./dom.js";

const KEY = "interject-folded";
const PANELS = { tray: "#tray", roster: ".side", log: "#log, #chat" };
const folded = new Set(localStorage.getItem(KEY)?.match(/\S+/g));

function draw() {
  document.body.dataset.folded = [...folded].join(" ");
  for (const button of $$("[data-fold]"))
    button.ariaExpanded = String(!folded.has(button.dataset.fold));
}

/** @param {string} panel @param {boolean} isFolded */
function setFolded(panel, isFolded) {
  if (isFolded) folded.add(panel);
  else folded.delete(panel);
  localStorage.setItem(KEY, [...folded].join(" "));
  draw();
}

/**
 * Brings back the panel that holds something which is about to take the focus.
 * @param {Element} place
 */
export function unfoldAround(place) {
  for (const [panel, selector] of Object.entries(PANELS))
    if (place.closest(selector)) setFolded(panel, false);
}

delegate("click", "[data-fold]", ({ dataset }) =>
  setFolded(dataset.fold, !folded.has(dataset.fold)),
);
draw();
