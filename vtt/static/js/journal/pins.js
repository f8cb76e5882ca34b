// Pins are buttons that lie over the board. The GM places them, and moves them by drag or arrows.
import { toScreen } from "../board/camera.js";
import { container, visible } from "../board/canvas.js";
import { view as board } from "../board/view.js";
import { $$, ARROWS, delegate, getElement } from "../dom.js";
import { edit, setTool, tools } from "../maps/tools.js";
import { fill } from "../morph.js";
import { on, page, store } from "../store.js";
import { view } from "../views.js";

/** @typedef {Selected<"[data-pin]">} Pin */

const DRAG_PIXELS = 6;
const layer = getElement("#pins");
let [asked, pinning] = [0, ""];
/** @type {{ pin: Pin, from: Point, to?: Point } | null} */
let drag = null;

/** @param {HTMLElement} pin */
const placeOf = ({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) });

/**
 * A pin stands above whatever tokens it would cover, so that both can be clicked.
 * @param {Point} tip On the screen, as is the result.
 * @param {number} side
 * @param {Point[][]} tokens The corners of each, the lowest first.
 */
function clearOf({ x, y }, side, tokens) {
  let lifted = y;
  for (const [from, to] of tokens)
    if (x < to.x && x + side > from.x && lifted > from.y && lifted - side < to.y) lifted = from.y;
  return { x, y: lifted };
}

function position() {
  const pins = $$("[data-pin]", layer);
  if (!pins.length) return;
  const [box, side] = [layer.getBoundingClientRect(), pins[0].offsetHeight];
  const tokens = [...board.tokens.values()]
    .sort((a, b) => b.y - a.y)
    .map(({ x, y, size }) => [toScreen({ x, y }), toScreen({ x: x + size, y: y + size })]);
  for (const pin of pins) {
    const dragged = pin === drag?.pin && drag.to;
    const { x, y } = dragged ? toScreen(dragged) : clearOf(toScreen(placeOf(pin)), side, tokens);
    Object.assign(pin.style, { left: `${x - box.x}px`, top: `${y - box.y}px` });
  }
}

async function load() {
  const [mine, scene] = [++asked, store.scene?.id];
  const { asPlayers, ownPins } = board;
  const path = `journal/pins/${scene}/${asPlayers && !ownPins ? "?as-players" : ""}`;
  const response = scene ? await fetch(page.base + path).catch(() => null) : null;
  const html = response?.ok ? await response.text() : "";
  if (mine !== asked) return;
  fill(layer, html);
  for (const pin of $$("[data-pin]", layer))
    if (ownPins && !ownPins.includes(pin.dataset.pin)) pin.remove();
  position();
}

/** @param {Pin} pin @param {Point} to */
async function move(pin, to) {
  Object.assign(pin.dataset, to);
  await edit("move_pin", { pin: pin.dataset.pin, ...to });
  load();
}

on("frame", ({ type, changed }) => {
  if (type === "snapshot" || changed.includes("pins") || changed.includes("pages")) load();
  else position();
});
on("view", load);
on("camera", position);
on("leaving-scene", () => layer.replaceChildren());

tools.pin = () => ({
  clicks: true,
  use([{ x, y }]) {
    setTool(null);
    edit("add_pin", { page: pinning, x, y });
  },
});

delegate("click", "[data-pins-page]", ({ dataset }, { detail }) => {
  pinning = dataset.pinsPage;
  view("board");
  setTool("pin");
  if (!detail) container.focus();
});

delegate("pointerdown", "[data-pin]", (pin, event) => {
  drag = null;
  if (!page.isGm || event.button) return;
  drag = { pin, from: { x: event.clientX, y: event.clientY } };
  pin.setPointerCapture(event.pointerId);
});
layer.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag) return;
  const [dx, dy] = [clientX - drag.from.x, clientY - drag.from.y];
  if (!drag.to && Math.hypot(dx, dy) < DRAG_PIXELS) return;
  const [{ x, y }, { pixel }] = [placeOf(drag.pin), visible()];
  drag.to = { x: x + dx * pixel, y: y + dy * pixel };
  position();
});
layer.addEventListener("pointerup", () => {
  if (drag?.to) {
    move(drag.pin, drag.to);
    // The click that ends a drag must not open the page.
    const ignore = (/** @type {Event} */ event) => event.stopPropagation();
    layer.addEventListener("click", ignore, { signal: AbortSignal.timeout(50) });
  }
  drag = null;
});
layer.addEventListener("pointercancel", () => {
  drag = null;
  position();
});
delegate("keydown", "[data-pin]", (pin, event) => {
  if (!page.isGm || !(event.key in ARROWS)) return;
  event.preventDefault();
  const [{ x, y }, [dx, dy]] = [placeOf(pin), ARROWS[event.key]];
  move(pin, { x: x + dx / 2, y: y + dy / 2 });
});
