// The tokens on the canvas. Those at rest are painted into tiles, and only those in motion each frame.
import { on, plays, store } from "../store.js";
import { pointer } from "./camera.js";
import { container, layers, nativeContext, prefersStillness, stage } from "./canvas.js";
import { CELL, centre, pixels } from "./grid.js";
import { drawnJourney, tokensOnShow } from "./journey.js";
import { drawName, formsOf, placeNames } from "./names.js";
import { namedPiles } from "./piles.js";
import { tiled } from "./tiled.js";
import { drawToken, OVERHANG, radiusOf } from "./token.js";
import { view } from "./view.js";

const GLIDE_MS = 250;

/**
 * Where each token was last put to rest.
 * @type {Map<string, Point>}
 */
const places = new Map();
/**
 * Those that are dragged, or were dropped and wait for the server's answer.
 * @type {Map<string, Point>}
 */
const carried = new Map();
/** @type {Map<string, { began: number, milliseconds: number, path: (part: number) => Point }>} */
const motions = new Map();

/** @param {Token} token */
const middleOf = (token) => pixels(centre(token));
/** @param {Token} token */
const rank = ({ id, down, acting }) => (down ? 0 : id === store.actor ? 3 : acting ? 2 : 1);
const fromBottomUp = () =>
  (view.hasScene && !view.scene.is_picture ? tokensOnShow() : []).sort(
    (a, b) => rank(a) - rank(b) || b.size - a.size,
  );
/** @param {{ id: string }} thing */
const isAtRest = ({ id }) => !carried.has(id) && !motions.has(id);

/** @param {number} zoom */
export function names(zoom) {
  const tokens = fromBottomUp().reverse();
  const named = tokens.map((token) => ({
    id: token.id,
    ...middleOf(token),
    radius: radiusOf(token),
    forms: formsOf(token),
    stands: rank(token) > 1,
  }));
  return placeNames([...named, ...namedPiles()], zoom);
}

/** @param {number} zoom @returns {Piece[]} */
function piecesAt(zoom) {
  /** @param {Token} token @returns {Piece} */
  function ofToken(token) {
    const [{ x, y }, half] = [middleOf(token), (token.size * CELL) / 2 + OVERHANG];
    const box = { left: x - half, top: y - half, right: x + half, bottom: y + half };
    return { box, paint: (pen) => drawToken(pen, token, { x, y }, zoom) };
  }
  /** @param {ReturnType<typeof names>[number]} box @returns {Piece} */
  const ofName = (box) => ({ box, paint: (pen) => drawName(pen, box, zoom) });
  return [
    ...fromBottomUp().filter(isAtRest).map(ofToken),
    ...names(zoom).filter(isAtRest).map(ofName),
  ];
}

/** Where a token is drawn, in the board's pixels. @param {string} id */
export function placeNow(id) {
  const motion = motions.get(id);
  const part = motion ? Math.min((performance.now() - motion.began) / motion.milliseconds, 1) : 1;
  return motion?.path(part) ?? carried.get(id) ?? places.get(id);
}

function drawMoving() {
  if (!motions.size && !carried.size) return;
  for (const token of tokensOnShow().filter((each) => !isAtRest(each))) {
    const place = placeNow(token.id);
    if (place) drawToken(nativeContext(moving), token, place, stage.scaleX());
  }
}

const resting = tiled(piecesAt);
const moving = new Konva.Shape({ sceneFunc: drawMoving, listening: false });
/** The one node that can be clicked or dragged. It goes to whichever token is pressed. */
const grip = new Konva.Circle({ name: "token", visible: false });
layers.tokens.add(drawnJourney, resting.shape, moving, grip);

export const repaintTokens = resting.repaint;

const animation = new Konva.Animation(() => {
  for (const [id, { began, milliseconds }] of motions) {
    if (performance.now() - began >= milliseconds && motions.delete(id)) repaintTokens();
  }
  if (!motions.size) animation.stop();
}, layers.tokens);

/** @param {string} id @param {number} milliseconds @param {(part: number) => Point} path */
function animate(id, milliseconds, path) {
  if (prefersStillness()) return;
  motions.set(id, { began: performance.now(), milliseconds, path });
  if (!animation.isRunning()) animation.start();
  repaintTokens();
}

/** @param {Point} from @param {Point} to @param {number} part */
const between = (from, to, part) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

/** @param {string} id @param {Point | undefined} from @param {Point | undefined} to */
function glideBetween(id, from, to) {
  if (from && to && (from.x !== to.x || from.y !== to.y))
    animate(id, GLIDE_MS, (part) => between(from, to, part * part * (3 - 2 * part)));
}

/**
 * Show a token where it has been sent, until the next `sync`.
 * @param {Token} token
 * @param {Point} place
 */
export function showAhead(token, { x, y }) {
  const [from, to] = [placeNow(token.id), middleOf({ ...token, x, y })];
  carried.set(token.id, to);
  repaintTokens();
  glideBetween(token.id, from, to);
}

/** @param {string} id */
export const isAhead = (id) => carried.has(id);

/** @param {string} id */
export function sync(id, { glide = false } = {}) {
  const [token, from] = [view.tokens.get(id), placeNow(id)];
  const to = token && middleOf(token);
  repaintTokens();
  if (to) places.set(id, to);
  else places.delete(id);
  if (grip.isDragging() && grip.id() === id) return;
  carried.delete(id);
  motions.delete(id);
  if (glide) glideBetween(id, from, to);
}

export function syncAll({ glide = false } = {}) {
  for (const id of new Set([...places.keys(), ...view.tokens.keys()])) sync(id, { glide });
}

/**
 * There and back, as in a lunge or a flinch.
 * @param {string} id
 * @param {Point} by In the screen's pixels.
 * @param {number} milliseconds
 */
export function jolt(id, by, milliseconds) {
  const from = places.get(id);
  if (!from || !isAtRest({ id })) return;
  const to = { x: from.x + by.x / stage.scaleX(), y: from.y + by.y / stage.scaleX() };
  animate(id, milliseconds, (part) => between(from, to, Math.sin(Math.PI * Math.sqrt(part))));
}

/** The topmost token under the pointer. @param {MouseEvent} event */
export function tokenAt(event) {
  stage.setPointersPositions(event);
  const { x, y } = pointer();
  /** @param {Token} token */
  const covers = (token) => Math.hypot(centre(token).x - x, centre(token).y - y) < token.size / 2;
  return fromBottomUp().findLast(covers);
}

// This comes before the mouse or touch event for which Konva looks under the pointer.
container.addEventListener(
  "pointerdown",
  (event) => {
    if (!event.isPrimary || grip.isDragging()) return;
    const token = tokenAt(event);
    grip.visible(Boolean(token));
    if (token) {
      const radius = (token.size * CELL) / 2;
      grip.setAttrs({ id: token.id, ...middleOf(token), radius, draggable: plays(token.id) });
    }
    layers.tokens.drawHit();
  },
  { capture: true },
);

grip.on("dragmove", () => {
  if (!carried.has(grip.id())) repaintTokens();
  motions.delete(grip.id());
  carried.set(grip.id(), grip.position());
});

on(["actor", "repaint"], repaintTokens);
