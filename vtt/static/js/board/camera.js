// Pan, zoom and pinch.
import { delegate } from "../dom.js";
import { required } from "../required.js";
import { emit } from "../store.js";
import { container, stage, visible } from "./canvas.js";
import { CELL } from "./grid.js";
import { view } from "./view.js";

const [FARTHEST, NEAREST] = [0.02, 3];
/** Below this, tokens are hard to read and to touch. */
const COMFORTABLE = 0.75;
/** A region map has one token, and is wanted whole for as long as its hexes can be touched. */
const COMFORTABLE_FOR_A_JOURNEY = 0.35;
/** The camera goes no farther out than this just to show the fog round the tokens. */
const CRAMPED = 0.5;
/** The height of the buttons along the foot of a phone's board. */
const BUTTONS_PIXELS = 56;
let movedByHand = false;
/** @type {ReturnType<typeof fingers> | null} */
let pinch = null;

/** The pointer, in squares. */
export function pointer() {
  const { x, y } = required(stage.getRelativePointerPosition());
  return { x: x / CELL, y: y / CELL };
}

/** @param {Point} point */
export function toScreen({ x, y }) {
  const point = stage.getAbsoluteTransform().point({ x: x * CELL, y: y * CELL });
  const box = container.getBoundingClientRect();
  return { x: box.x + point.x, y: box.y + point.y };
}

export const isPinching = () => pinch !== null;

/** @param {number} factor @param {Point} about */
export function zoom(factor, about) {
  const before = stage.scaleX();
  const scale = Math.min(Math.max(before * factor, FARTHEST), NEAREST);
  /** @param {number} point @param {number} offset */
  const keep = (point, offset) => point - ((point - offset) / before) * scale;
  stage.position({ x: keep(about.x, stage.x()), y: keep(about.y, stage.y()) });
  stage.scale({ x: scale, y: scale });
  movedByHand = true;
  emit("camera");
}

/** @param {number} x @param {number} y */
export function pan(x, y) {
  stage.move({ x, y });
  movedByHand = true;
  emit("camera");
}

/** @param {Box} box */
const scaleFor = ({ left, top, right, bottom }) =>
  Math.min(stage.width() / (right - left), stage.height() / (bottom - top)) / CELL;

/** @param {Box} box */
export function lookAt(box, nearest = 1.1) {
  const scale = Math.min(scaleFor(box), nearest);
  stage.scale({ x: scale, y: scale });
  stage.position({
    x: (stage.width() - (box.left + box.right) * CELL * scale) / 2,
    y: (stage.height() - (box.top + box.bottom) * CELL * scale) / 2,
  });
  emit("camera");
}

/** @param {Token[]} tokens @param {number} margin */
export const around = (tokens, margin) => ({
  left: Math.min(...tokens.map(({ x }) => x)) - margin,
  top: Math.min(...tokens.map(({ y }) => y)) - margin,
  right: Math.max(...tokens.map(({ x, size }) => x + size)) + margin,
  bottom: Math.max(...tokens.map(({ y, size }) => y + size)) + margin,
});

/**
 * How far to move a span so that it lies within another, or around it if it is the longer.
 * @param {number} start @param {number} end @param {number} least @param {number} most
 */
function shiftInto(start, end, least, most) {
  const [low, high] = [least - start, most - end].sort((a, b) => a - b);
  return Math.min(Math.max(0, low), high);
}

/** Move the camera as little as will lay the screen and a box over one another. @param {Box} box */
function cover(box) {
  const { left, top, right, bottom, pixel } = visible();
  stage.move({
    x: -shiftInto(left, right, box.left, box.right) / pixel,
    y: -shiftInto(top, bottom, box.top, box.bottom) / pixel,
  });
  emit("camera");
}

/** Keep tokens in view, as when a form takes half of a phone's board. @param {Token[]} tokens */
export function reveal(tokens) {
  if (!tokens.length || !container.clientHeight) return;
  resize();
  const box = around(tokens, 0.7);
  cover({ ...box, bottom: box.bottom + BUTTONS_PIXELS * visible().pixel });
}

/** The whole scene if that is readable, and otherwise the tokens. */
export function fit() {
  if (!view.hasScene || !container.clientHeight) return;
  const { columns, rows } = view.scene;
  const whole = { left: -0.4, top: -0.4, right: columns + 0.4, bottom: rows + 0.4 };
  const tokens = view.scene.is_picture ? [] : [...view.tokens.values()];
  const margin = stage.width() < 600 ? 0.7 : 2;
  const least = view.scene.journey ? COMFORTABLE_FOR_A_JOURNEY : COMFORTABLE;
  const close = tokens.length && scaleFor(whole) < least ? around(tokens, margin) : whole;
  // Undo and Redo lie along the board's foot.
  if (close !== whole) close.bottom += 1;
  let nearest = view.scene.is_picture ? NEAREST : 1.1;
  if (close !== whole && view.scene.fog !== "off")
    nearest = Math.min(nearest, Math.max(scaleFor(around(tokens, 5)), scaleFor(whole), CRAMPED));
  lookAt(scaleFor(close) > scaleFor(whole) ? close : whole, nearest);
  if (close !== whole) cover({ ...whole, bottom: whole.bottom + 1 });
  movedByHand = false;
}

function resize() {
  if (!container.clientHeight) return;
  stage.size({ width: container.clientWidth, height: container.clientHeight });
  if (movedByHand) emit("camera");
  else fit();
}

new ResizeObserver(resize).observe(container);

stage.on("dragmove", ({ target }) => {
  if (target !== stage) return;
  movedByHand = true;
  emit("camera");
});

/** @param {TouchEvent} event */
function fingers({ touches: [a, b] }) {
  const box = container.getBoundingClientRect();
  return {
    x: (a.clientX + b.clientX) / 2 - box.x,
    y: (a.clientY + b.clientY) / 2 - box.y,
    apart: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
  };
}

/** @param {TouchEvent} event */
function followPinch(event) {
  if (event.touches.length < 2) return;
  const [before, now] = [pinch, fingers(event)];
  pinch = now;
  for (const node of [stage, ...stage.find((/** @type {KonvaNode} */ each) => each.draggable())])
    node.stopDrag();
  if (!before) return;
  stage.move({ x: now.x - before.x, y: now.y - before.y });
  zoom(now.apart / before.apart, now);
}

container.addEventListener("touchstart", followPinch, { passive: true });
container.addEventListener("touchmove", followPinch, { passive: true });
for (const type of /** @type {const} */ (["touchend", "touchcancel"])) {
  addEventListener(type, ({ touches }) => {
    if (!touches.length) pinch = null;
  });
}

delegate("click", "[data-zoom]", ({ dataset }) => {
  if (dataset.zoom === "fit") fit();
  else zoom(Number(dataset.zoom), { x: stage.width() / 2, y: stage.height() / 2 });
});
