// Shows a tooltip without a mouse: on a long press, after Tab, or on a tap of mere text.
import { closestTo, element } from "./dom.js";

const LONG_PRESS_MS = 450;
const SLIP = 10;
const MARGIN = 6;
const TITLED = "[title]:not([title=''], #board)";
const ACTS = "button, a, label, summary, input, select, textarea";

// A screen reader already has the title itself.
const tip = element("p", { className: "tip", hidden: true, ariaHidden: "true" });
/** @type {{ x: number, y: number, timer: number } | null} */
let press = null;
/** Whether the finger that is down has asked for a tip, and so presses nothing. */
let asked = false;

/** @param {HTMLElement} about */
function show(about) {
  // Only what is inside an open dialog is drawn over it.
  (about.closest("dialog") ?? document.body).append(tip);
  Object.assign(tip, { textContent: about.title, hidden: false });
  const { left, width, top, bottom } = about.getBoundingClientRect();
  tip.style.left = "0";
  const x = left + (width - tip.offsetWidth) / 2;
  const above = top - tip.offsetHeight - MARGIN;
  tip.style.left = `${Math.max(MARGIN, Math.min(x, innerWidth - tip.offsetWidth - MARGIN))}px`;
  tip.style.top = `${above >= 0 ? above : bottom + MARGIN}px`;
}

function hide() {
  tip.hidden = true;
}

function endPress() {
  clearTimeout(press?.timer);
  press = null;
}

document.addEventListener("pointerdown", (event) => {
  hide();
  endPress();
  asked = false;
  const about = event.pointerType !== "mouse" && closestTo(event, TITLED);
  if (!about || closestTo(event, "input, select, textarea")) return;
  const timer = setTimeout(() => {
    asked = true;
    show(about);
  }, LONG_PRESS_MS);
  press = { x: event.clientX, y: event.clientY, timer };
});
document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (press && Math.hypot(clientX - press.x, clientY - press.y) > SLIP) endPress();
});
document.addEventListener("pointerup", (event) => {
  const about = press && !closestTo(event, ACTS) && closestTo(event, TITLED);
  if (about) show(about);
  endPress();
});
document.addEventListener("pointercancel", endPress);
document.addEventListener("contextmenu", (event) => {
  if (press || asked) event.preventDefault();
});
addEventListener(
  "click",
  (event) => {
    if (!asked) return;
    asked = false;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

document.addEventListener("keydown", () => {
  asked = false;
  hide();
});
document.addEventListener("keyup", (event) => {
  const about = event.key === "Tab" && closestTo(event, TITLED);
  if (about) show(about);
});
document.addEventListener("focusout", () => press || hide());
document.addEventListener("scroll", hide, { capture: true });
