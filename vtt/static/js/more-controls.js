// Closes the GM's list of further controls once one is chosen, or attention goes elsewhere.
import { $, closestTo, delegate, getElement } from "./dom.js";

const opened = () => $("details#more-controls[open]");

function close() {
  const list = opened();
  if (!list) return;
  if (list.contains(document.activeElement)) getElement("summary", list).focus();
  list.open = false;
}

delegate("click", "#more-controls button", close);
for (const type of ["pointerdown", "focusin"])
  document.addEventListener(type, (event) => closestTo(event, "#more-controls") || close());

// Escape closes the list alone, and not the drawer behind it too.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || !opened()) return;
    event.stopPropagation();
    close();
  },
  { capture: true },
);
