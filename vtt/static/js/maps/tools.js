// The tool bar, and the gesture that every tool shares: a drag, or a click at each end.
// The keyboard does the same with a cursor, the arrow keys and Enter.
import { isPinching, pan, pointer } from "../board/camera.js";
import { container, hand, layers, stage, visible } from "../board/canvas.js";
import { pixels } from "../board/grid.js";
import { view } from "../board/view.js";
import { order } from "../connection.js";
import { announce, toast } from "../notices.js";
import { $, $$, delegate, emit, store } from "../store.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG_PIXELS = 6;
const MOST_POINTS = 1000;

/**
 * By name, a function from the tool's options to what it does: `preview(points)` gives a node,
 * and `use(points)` acts. `clicks` means that one point is enough, `chains` that the next
 * stroke begins where a click ended the last, and `lingers` that the preview stays afterwards.
 */
export const tools = {};

const drawn = new Konva.Group();
const crosshair = new Konva.Path({ data: "M-14 0H14M0-14V14", stroke: "#ffd24a", strokeWidth: 3 });
layers.overlay.add(drawn, crosshair.strokeScaleEnabled(false).visible(false));
let points = null;
let pressedAt = null;
let cursor = null;

const optionsForm = () => $(`[data-options="${hand.tool}"]`);
const current = () => tools[hand.tool](Object.fromEntries(new FormData(optionsForm())));

export const pairs = (list) => list.map(({ x, y }) => [+x.toFixed(2), +y.toFixed(2)]);

export const GUIDE = {
  stroke: "#ffd24a",
  strokeWidth: 2.5,
  strokeScaleEnabled: false,
  lineCap: "round",
  lineJoin: "round",
};

export const line = (list, look = {}) =>
  new Konva.Line({ points: list.map(pixels).flatMap(({ x, y }) => [x, y]), ...GUIDE, ...look });

export const shape = (list) => line(list, { closed: true, fill: "#ffd24a30" });

export function box(list) {
  const [a, b] = [list[0], list.at(-1)];
  return [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];
}

/** Resolves to whether it was done. A player's orders are always for the scene in play. */
export async function edit(name, fields) {
  const refusal = await order(name, view.scene.plan ? { scene: view.scene.id, ...fields } : fields);
  if (refusal) toast(refusal);
  return !refusal;
}

export function take(name) {
  hand.tool = name || null;
  points = cursor = null;
  draw();
  stage.draggable(!name);
  layers.tokens.listening(!name);
  container.classList.toggle("tooled", Boolean(name));
  for (const each of $$("#tools [data-tool]"))
    each.ariaPressed = each.dataset.tool === (name ?? "");
  for (const form of $$("[data-options]")) form.hidden = form.dataset.options !== name;
  emit("tool");
}

function draw() {
  drawn.destroyChildren();
  const node = points && current().preview?.(points);
  if (node) drawn.add(node);
  crosshair.setAttrs({ visible: Boolean(cursor), ...(cursor && pixels(cursor)) });
  layers.overlay.batchDraw();
}

function extend(point) {
  if (!points) return;
  if (points.length === MOST_POINTS) points = points.filter((_, n) => n % 2 === 0);
  points.push(point);
  draw();
}

function finish({ byClick }) {
  const [tool, stroke] = [current(), points];
  const [first, last] = [stroke[0], stroke.at(-1)];
  const moved = Math.hypot(first.x - last.x, first.y - last.y) > 0.2;
  points = tool.chains && byClick && moved ? [last] : null;
  if (!tool.lingers) draw();
  tool.use?.(stroke);
}

function at(event) {
  stage.setPointersPositions(event);
  return pointer();
}

container.addEventListener("pointerdown", (event) => {
  if (!hand.tool || event.button) return;
  if (!event.isPrimary) {
    points = pressedAt = null;
    return draw();
  }
  pressedAt = { x: event.clientX, y: event.clientY, ends: Boolean(points) };
  cursor = null;
  points ??= [];
  extend(at(event));
});

addEventListener("pointermove", (event) => {
  if (!hand.tool || !event.isPrimary) return;
  if (event.buttons > 1 && container.contains(event.target)) pan(event.movementX, event.movementY);
  else if (pressedAt || container.contains(event.target)) extend(at(event));
});

addEventListener("pointerup", (event) => {
  const pressed = pressedAt;
  pressedAt = null;
  if (!pressed || !points || isPinching()) return;
  const dragged = Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > DRAG_PIXELS;
  if (!dragged && !pressed.ends) points = points.slice(0, 1);
  if (dragged || pressed.ends || current().clicks) finish({ byClick: !dragged });
});

function steer([dx, dy], stride) {
  const { left, top, right, bottom } = visible();
  const middle = { x: Math.round((left + right) / 2), y: Math.round((top + bottom) / 2) };
  const { x, y } = cursor ?? view.tokens.get(store.actor) ?? middle;
  cursor = { x: x + dx * stride, y: y + dy * stride };
  announce(`${+cursor.x.toFixed(1)},${+cursor.y.toFixed(1)}`);
  extend(cursor);
  draw();
}

function press() {
  steer([0, 0], 0);
  const ends = Boolean(points);
  points ??= [cursor];
  if (ends || current().clicks) finish({ byClick: true });
}

container.addEventListener("keydown", (event) => {
  if (!hand.tool) return;
  if (event.key in ARROWS) steer(ARROWS[event.key], event.shiftKey ? 0.1 : 0.5);
  else if (event.key === "Enter") press();
  else return;
  event.preventDefault();
});

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && hand.tool) take(points ? hand.tool : null);
});

delegate("click", "[data-tool]", ({ dataset }, { detail }) => {
  take(dataset.tool === hand.tool ? null : dataset.tool);
  $("#tools-toggle").ariaExpanded = false;
  if (hand.tool && !detail) container.focus();
});
delegate("click", "#tools-toggle", (toggle) => {
  toggle.ariaExpanded = toggle.ariaExpanded !== "true";
});
delegate("change", "[data-options]", () => take(hand.tool));
delegate("submit", "[data-options]", (_, event) => event.preventDefault());
