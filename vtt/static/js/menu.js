// Opens and closes the menu. Safari 16 has no popovers.

import { closestTo, delegate, getElement } from "./dom.js";

const [menu, button] = [getElement("#menu"), getElement("#open-menu")];

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  if (!isOpen && menu.contains(document.activeElement)) button.focus();
  menu.hidden = !isOpen;
  button.ariaExpanded = String(isOpen);
}

button.addEventListener("click", () => setOpen(Boolean(menu.hidden)));
delegate("click", "#menu :is([hx-get], [data-opens-compendium], #open-keys)", () => setOpen(false));
document.addEventListener("pointerdown", (event) => {
  if (!closestTo(event, "#menu, #open-menu")) setOpen(false);
});

// Escape closes the menu alone, and not the drawer behind it too.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || menu.hidden) return;
    event.stopPropagation();
    setOpen(false);
  },
  { capture: true },
);
