// A token's menu: on a right click, a long press or the menu key, here or on a portrait or a name.
import { $, $$, closestTo, delegate, getElement, TYPED_IN } from "../dom.js";
import { close, redraw, show } from "../requests.js";
import { on, store } from "../store.js";
import { activeTool, container, stage } from "./canvas.js";
import { figureOf } from "./figures.js";
import { canPick, pickToken } from "./picking.js";
import { tokenAt } from "./tokens.js";

const [HOLD_MS, SLIP_PIXELS, MARGIN] = [500, 8, 8];
const NAMES_ONE = "[data-figure], [data-character], [data-menu]";

const menu = getElement("#token-menu");
/** @type {{ id: string, at: Point, opener: Element | null } | null} */
let asked = null;
/** @type {(Point & { timer: number }) | null} */
let finger = null;
let wasHeld = false;

/** Whether the press that is ending opened the menu, and so is no click. */
export const endsLongPress = () => wasHeld;

/** @param {string} id @param {Point} at */
function open(id, at) {
  const opener = menu.contains(document.activeElement) ? asked?.opener : document.activeElement;
  close(menu);
  asked = { id, at, opener: opener ?? null };
  show(menu, `character/${id}/menu/?actor=${store.actor ?? ""}`);
}

/** @param {Event} event */
function namedBy(event) {
  const { figure, character, menu } = closestTo(event, NAMES_ONE)?.dataset ?? {};
  return figure ?? character ?? menu;
}

/** @param {MouseEvent} event */
function under(event) {
  if (!closestTo(event, "#board")) return namedBy(event);
  return activeTool.name ? undefined : tokenAt(event)?.id;
}

/** For the keyboard, the board stands for the character in the dock. @param {Event} event */
function openAtFocus(event) {
  const id = event.target === container ? store.actor : namedBy(event);
  if (!id || !(event.target instanceof Element)) return;
  const { left, bottom } = event.target.getBoundingClientRect();
  event.preventDefault();
  open(id, (event.target === container && figureOf(id)) || { x: left, y: bottom });
}

addEventListener("keydown", (event) => {
  if (event.key === "ContextMenu" || (event.key === "F10" && event.shiftKey)) openAtFocus(event);
});

document.addEventListener("contextmenu", (event) => {
  const id = under(event);
  const isOurs = closestTo(event, "#board, #token-menu") && !closestTo(event, TYPED_IN);
  if (id || isOurs) event.preventDefault();
  // The menu key sends this too, and on Android so does a long press.
  if (id && !finger && !asked) open(id, { x: event.clientX, y: event.clientY });
});

function letGo() {
  clearTimeout(finger?.timer);
  finger = null;
}

addEventListener("pointerdown", (event) => {
  letGo();
  wasHeld = false;
  if (!closestTo(event, "#token-menu")) close(menu);
  const id = event.pointerType !== "mouse" && event.isPrimary && !event.button && under(event);
  if (!id) return;
  const at = { x: event.clientX, y: event.clientY };
  const timer = setTimeout(() => {
    wasHeld = true;
    for (const node of [stage, ...stage.find(".token")]) node.stopDrag();
    open(id, { x: at.x + 2 * MARGIN, y: at.y + 2 * MARGIN });
  }, HOLD_MS);
  finger = { ...at, timer };
});
addEventListener("pointermove", ({ clientX, clientY }) => {
  if (finger && Math.hypot(clientX - finger.x, clientY - finger.y) > SLIP_PIXELS) letGo();
});
addEventListener("pointerup", letGo);
addEventListener("pointercancel", letGo);
addEventListener(
  "click",
  (event) => {
    if (!wasHeld || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

const controls = () =>
  $$("button, input, select", menu).filter((each) => each.getClientRects().length);

on("filled", (target) => {
  if (target !== menu || !asked) return;
  const picks = canPick(asked.id);
  for (const each of $$("[data-picks]", menu)) each.hidden = !picks;
  const { x, y } = asked.at;
  const [width, height] = [menu.offsetWidth, menu.offsetHeight];
  const left = x + width + MARGIN > innerWidth ? x - width : x;
  menu.style.left = `${Math.max(left, MARGIN)}px`;
  menu.style.top = `${Math.max(Math.min(y, innerHeight - height - MARGIN), MARGIN)}px`;
  if (!menu.contains(document.activeElement)) controls()[0]?.focus({ preventScroll: true });
});

on("closed", ({ pane, hadFocus }) => {
  if (pane !== menu) return;
  if (hadFocus && asked?.opener instanceof HTMLElement) asked.opener.focus({ preventScroll: true });
  asked = null;
});

on("frame", ({ tokens, changed }) => {
  if (asked && tokens[asked.id] === null) close(menu);
  else if (asked && (asked.id in tokens || changed.includes(asked.id))) redraw(menu);
});
on("leaving-scene", () => close(menu));

// Escape closes the menu alone, and no shortcut works from under it.
menu.addEventListener("keydown", (event) => {
  event.stopPropagation();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") close(menu);
  if (!step || closestTo(event, "select")) return;
  event.preventDefault();
  const all = controls();
  all.at((all.findIndex((each) => each.matches(":focus")) + step) % all.length)?.focus();
});
menu.addEventListener("focusout", ({ relatedTarget }) => {
  if (relatedTarget instanceof Node && !menu.contains(relatedTarget)) close(menu);
});

delegate("click", "#token-menu [data-picks]", ({ dataset }) => pickToken(dataset.picks));
delegate("click", "#token-menu [data-leaves]", ({ dataset: { leaves, into } }) => {
  close(menu);
  const pane = into && $(into);
  const by = document.activeElement instanceof HTMLElement ? document.activeElement : container;
  if (pane) show(pane, leaves, by);
});
delegate("click", "#token-menu [data-sign]", ({ dataset }) => {
  const amount = getElement("input#token-menu-amount").value.trim().replace(/^[-+]/, "");
  getElement("input[name=change]", menu).value = dataset.sign + amount;
});
