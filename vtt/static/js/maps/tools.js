// The tool bar, and the gesture that every tool shares: a drag, or a click at each end.
// The keyboard does the same with a cursor, the arrow keys and Enter.
import { isPinching, pan, pointer } from "../board/camera.js";
import { activeTool, container, layers, stage, visible } from "../board/canvas.js";
import { pixels } from "../board/grid.js";
import { view } from "../board/view.js";
import { isLive, sendCommand } from "../connection.js";
import { $$, ARROWS, delegate, getElement } from "../dom.js";
import { loadEditors } from "../editors.js";
import { announce, toast } from "../notices.js";
import { close } from "../requests.js";
import { lastOf, required } from "../required.js";
import { emit, on } from "../store.js";
import { view as showColumn } from "../views.js";

const DRAG_PIXELS = 6;
const MOST_POINTS = 1000;

/**
 * By name, a function from the tool's options to what it does.
 * @type {Record<string, (options: Record<string, string>) => Tool>}
 */
export const tools = {};

const drawn = new Konva.Group();
const crosshair = new Konva.Path({ data: "M-14 0H14M0-14V14", stroke: "#ffd24a", strokeWidth: 3 });
layers.overlay.add(drawn, crosshair.strokeScaleEnabled(false).visible(false));
/** @type {Point[] | null} */
let points = null;
/** @type {(Point & { ends: boolean }) | null} */
let pressedAt = null;
/** @type {Point | null} */
let cursor = null;
/** Counts the choices of a tool, so that one that had to load does not replace a later one. */
let choices = 0;

function current() {
  const name = required(activeTool.name);
  const form = $$("form[data-options]").find(({ dataset }) => dataset.options === name);
  const options = [...new FormData(form)].map(([key, value]) => [key, String(value)]);
  return tools[name](Object.fromEntries(options));
}

/** @param {Point[]} list */
export const pairs = (list) => list.map(({ x, y }) => [+x.toFixed(2), +y.toFixed(2)]);

export const SHADE = "#ffd24a30";
/** @type {LineStyle} */
export const GUIDE = {
  stroke: "#ffd24a",
  strokeWidth: 2.5,
  strokeScaleEnabled: false,
  lineCap: "round",
  lineJoin: "round",
};

/** @param {Point[]} list @param {LineStyle} look */
export const line = (list, look = {}) =>
  new Konva.Line({ points: list.map(pixels).flatMap(({ x, y }) => [x, y]), ...GUIDE, ...look });

/** @param {Point[]} list */
export const shape = (list) => line(list, { closed: true, fill: SHADE });

/** @param {Point[]} list */
export function box(list) {
  const [a, b] = [list[0], lastOf(list)];
  return [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];
}

/**
 * Resolves to whether it was done.
 * @param {string} name
 * @param {Fields} fields
 */
export async function edit(name, fields) {
  const refusal = await sendCommand(name, fields);
  if (refusal) toast(refusal);
  return !refusal;
}

/** @param {string | null} name */
export function setTool(name) {
  choices++;
  activeTool.name = name || null;
  points = cursor = null;
  draw();
  stage.draggable(!name);
  layers.tokens.listening(!name);
  container.classList.toggle("has-tool", Boolean(name));
  for (const each of $$("#tools [data-tool]"))
    each.ariaPressed = String(each.dataset.tool === (name ?? ""));
  for (const form of $$("[data-options]")) form.hidden = form.dataset.options !== name;
  emit("tool");
}

/**
 * Take up a tool from a button in the drawer, which would cover the board.
 * @param {string} name
 * @param {MouseEvent} click
 */
export function pickOnBoard(name, { detail }) {
  close(getElement("#drawer"));
  showColumn("board");
  setTool(name);
  if (!detail) container.focus();
}

function draw() {
  drawn.destroyChildren();
  const node = points && current().preview?.(points);
  if (node) drawn.add(node);
  crosshair.setAttrs({ visible: Boolean(cursor), ...(cursor && pixels(cursor)) });
  layers.overlay.batchDraw();
}

/** @param {Point} point */
function extend(point) {
  if (!points) return;
  if (points.length === MOST_POINTS) points = points.filter((_, n) => n % 2 === 0);
  points.push(point);
  draw();
}

/** @param {{ byClick: boolean }} how */
function finish({ byClick }) {
  const [tool, stroke] = [current(), required(points)];
  const [first, last] = [stroke[0], lastOf(stroke)];
  const moved = Math.hypot(first.x - last.x, first.y - last.y) > 0.2;
  points = tool.chains && byClick && moved ? [last] : null;
  if (!tool.lingers) draw();
  tool.use?.(stroke);
}

/** @param {PointerEvent} event */
function at(event) {
  stage.setPointersPositions(event);
  return pointer();
}

container.addEventListener("pointerdown", (event) => {
  if (!activeTool.name || event.button) return;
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
  if (!activeTool.name || !event.isPrimary) return;
  const isOverBoard = event.target instanceof Node && container.contains(event.target);
  if (event.buttons > 1 && isOverBoard) pan(event.movementX, event.movementY);
  else if (pressedAt || isOverBoard) extend(at(event));
});

addEventListener("pointerup", (event) => {
  const pressed = pressedAt;
  pressedAt = null;
  if (!pressed || !points || isPinching()) return;
  const dragged = Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > DRAG_PIXELS;
  if (!dragged && !pressed.ends) points = points.slice(0, 1);
  if (dragged || pressed.ends || current().clicks) finish({ byClick: !dragged });
});

/** @param {Pair} direction @param {number} stride */
function strideOn([dx, dy], stride) {
  const { left, top, right, bottom } = visible();
  const middle = { x: Math.round((left + right) / 2), y: Math.round((top + bottom) / 2) };
  const { x, y } = cursor ?? view.actor ?? middle;
  return { x: x + dx * stride, y: y + dy * stride };
}

/** @param {Pair} direction @param {number} stride */
function steer(direction, stride) {
  cursor = current().steer?.(cursor, direction) ?? strideOn(direction, stride);
  announce(`${+cursor.x.toFixed(1)},${+cursor.y.toFixed(1)}`);
  extend(cursor);
  draw();
}

function press() {
  steer([0, 0], 0);
  const ends = Boolean(points);
  points ??= [required(cursor)];
  if (ends || current().clicks) finish({ byClick: true });
}

container.addEventListener("keydown", (event) => {
  if (!activeTool.name) return;
  if (event.key in ARROWS) steer(ARROWS[event.key], event.shiftKey ? 0.1 : 0.5);
  else if (event.key === "Enter") press();
  else return;
  event.preventDefault();
});

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && activeTool.name) setTool(points ? activeTool.name : null);
});

on("leaving-scene", () => setTool(null));

async function loadTools() {
  if (!isLive()) return toast("You are offline.");
  container.ariaBusy = "true";
  await loadEditors("tools");
  container.ariaBusy = null;
}

delegate("click", "[data-tool]", async ({ dataset: { tool } }, { detail }) => {
  const choice = ++choices;
  if (tool && !(tool in tools)) await loadTools();
  if (choice !== choices) return;
  setTool(tool in tools && tool !== activeTool.name ? tool : null);
  getElement("#tools-toggle").ariaExpanded = "false";
  if (activeTool.name && !detail) container.focus();
});
delegate("click", "#tools-toggle", (toggle) => {
  toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
});
// A press on the board also ends any typing in an option, and must not be lost to that change.
delegate("change", "[data-options]", () => pressedAt || setTool(activeTool.name));
delegate("submit", "[data-options]", (_, event) => event.preventDefault());
