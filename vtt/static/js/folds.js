// Panels that fold away to leave the board more room. This browser remembers which.
import { $$, delegate } from "./dom.js";

const KEY = "interject-folded";
const folded = new Set(localStorage.getItem(KEY)?.match(/\S+/g));

function draw() {
  document.body.dataset.folded = [...folded].join(" ");
  for (const button of $$("[data-fold]"))
    button.ariaExpanded = String(!folded.has(button.dataset.fold));
}

/** @param {string} panel @param {boolean} isFolded */
export function setFolded(panel, isFolded) {
  if (isFolded) folded.add(panel);
  else folded.delete(panel);
  localStorage.setItem(KEY, [...folded].join(" "));
  draw();
}

delegate("click", "[data-fold]", ({ dataset }) => setFolded(dataset.fold, !folded.has(dataset.fold)));
draw();
