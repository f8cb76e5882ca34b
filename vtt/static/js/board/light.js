// Gloom and lamplight. The server has already left out what is unlit, so this is only its look.
// It is painted once for each change, and a pan only copies the result.
import { required } from "../required.js";
import { barriers, clearing, mapData, outline } from "./map-data.js";
import { shadows } from "./shadows.js";
import { NUDGE } from "./sight.js";
import { view } from "./view.js";

const NIGHT = "#0b0c1c";
/** How much of the unlit map is lost in the gloom. The GM must still be able to work on it. */
const GLOOM = { dim: { players: 0.5, gm: 0.32 }, dark: { players: 0.68, gm: 0.45 } };
const WARMTH = 0.3;
/** Pixels to a square, and the most to a side. A blur needs few. */
const [DETAIL, MOST_PIXELS, MOST_SPRITE_PIXELS] = [20, 1536, 384];
/** In squares. */
const [SOFTNESS, FEATHER] = [0.4, 1.1];
/** From the middle of a light to its rim, how much of the gloom it lifts. */
const FALLOFF = {
  flame: [1, 1, 0.97, 0.9, 0.76, 0.56, 0.3, 0],
  painted: [1, 1, 1, 1, 1, 0.9, 0.55, 0],
  eyes: [0.7, 0.7, 0.68, 0.62, 0.55, 0.42, 0.24, 0],
  touch: [0.25, 0.22, 0.15, 0],
};
const SPILL = 0.5;
/** Up to this radius, one of the party only feels the way, which must not look like a light. */
const ARMS_LENGTH = 2;

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Bounds */
/** @typedef {Bounds & { image: OffscreenCanvas, tints: boolean }} Sprite */
/** @typedef {OffscreenCanvasRenderingContext2D} Context */

const newContext = () => required(new OffscreenCanvas(1, 1).getContext("2d"));
const [gloom, stencil] = [newContext(), newContext()];
/** @type {Map<string, Sprite>} */
let sprites = new Map();
/** @type {unknown[]} */
let paintedFrom = [];

/**
 * Clear it, and have it draw in squares. Returns its pixels to a square.
 * @param {Context} context
 * @param {Bounds} bounds
 * @param {number} most
 */
function frame(context, { left, top, right, bottom }, most) {
  const scale = Math.min(DETAIL, most / Math.max(right - left, bottom - top));
  const [width, height] = [right - left, bottom - top].map((side) => Math.ceil(side * scale));
  Object.assign(context.canvas, { width, height });
  context.scale(width / (right - left), height / (bottom - top));
  context.translate(-left, -top);
  return scale;
}

/**
 * A shape, blurred and in one colour. Safari has no blur filter, so this is its shadow.
 * @param {Bounds} within
 * @param {string | null} colour Null for light that leaves the ground its own colours.
 * @param {(context: Context) => void} draw
 * @returns {Sprite}
 */
function soft(within, colour, draw) {
  const [left, top] = [within.left - SOFTNESS, within.top - SOFTNESS];
  const bounds = { left, top, right: within.right + SOFTNESS, bottom: within.bottom + SOFTNESS };
  const scale = frame(stencil, bounds, MOST_SPRITE_PIXELS);
  draw(stencil);
  const { width, height } = stencil.canvas;
  const blurred = required(new OffscreenCanvas(width, height).getContext("2d"));
  blurred.shadowColor = colour ?? NIGHT;
  Object.assign(blurred, { shadowBlur: SOFTNESS * scale, shadowOffsetX: width });
  blurred.drawImage(stencil.canvas, -width, 0);
  return { ...bounds, image: blurred.canvas, tints: colour !== null };
}

/**
 * What tells this glow from any other, and how to draw it.
 * @param {SceneMap} map
 * @param {number[]} place Its middle and its radius.
 * @param {string | null} colour
 * @param {number[]} falloff
 * @returns {[string, () => Sprite]}
 */
function glow(map, [x, y, radius], colour, falloff) {
  const bounds = { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
  const near = barriers(map).filter(
    ([[ax, ay], [bx, by]]) =>
      Math.max(ax, bx) > bounds.left &&
      Math.min(ax, bx) < bounds.right &&
      Math.max(ay, by) > bounds.top &&
      Math.min(ay, by) < bounds.bottom,
  );
  /** @param {Context} context */
  const draw = (context) => {
    const fading = context.createRadialGradient(x, y, 0, x, y, radius);
    for (const [n, share] of falloff.entries()) {
      fading.addColorStop(n / (falloff.length - 1), `rgba(0, 0, 0, ${share})`);
    }
    context.fillStyle = fading;
    context.fillRect(bounds.left, bounds.top, 2 * radius, 2 * radius);
    Object.assign(context, { fillStyle: NIGHT, globalCompositeOperation: "destination-out" });
    context.fill(shadows({ x: x + NUDGE.x, y: y + NUDGE.y }, near));
  };
  return [[x, y, radius, colour, falloff, near].join(" "), () => soft(bounds, colour, draw)];
}

/**
 * Light from round a corner. Its pieces overlap where several can see it, and count once.
 * @param {Spill[]} pieces
 * @param {string | null} colour
 * @returns {[string, () => Sprite]}
 */
function spill(pieces, colour) {
  const corners = pieces.flatMap(([rings]) => rings.flat());
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const bounds = { left, top, right: Math.max(...xs), bottom: Math.max(...ys) };
  /** @param {Context} context */
  const draw = (context) => {
    for (const [rings] of pieces) context.fill(outline(rings), "evenodd");
    Object.assign(context, { globalCompositeOperation: "destination-in", globalAlpha: SPILL });
    context.fillRect(left - 1, top - 1, bounds.right - left + 2, bounds.bottom - top + 2);
  };
  return [[colour, corners].join(" "), () => soft(bounds, colour, draw)];
}

/** All that lifts the gloom. @param {SceneMap} map */
function sources(map) {
  const { glows, spills, senses } = view.light;
  const standing = view.isWhole ? Object.values(map.lights ?? {}).filter(({ on }) => on) : [];
  /** @type {Glow[]} */
  const lights = standing.map(({ x, y, radius, colour, baked }) => [x, y, radius, colour, baked]);
  /** @param {string} colour @param {boolean} baked */
  const tint = (colour, baked) => (baked && map.backdrop ? null : colour);
  const tints = new Set(spills.map(([, colour, baked]) => tint(colour, baked)));
  return [
    ...senses.map((place) =>
      glow(map, place, null, FALLOFF[place[2] > ARMS_LENGTH ? "eyes" : "touch"]),
    ),
    ...[...tints].map((each) =>
      spill(
        spills.filter(([, colour, baked]) => tint(colour, baked) === each),
        each,
      ),
    ),
    ...[...lights, ...glows].map(([x, y, radius, colour, baked]) => {
      const tinted = tint(colour, baked);
      return glow(map, [x, y, radius], tinted, tinted ? FALLOFF.flame : FALLOFF.painted);
    }),
  ];
}

/** @param {SceneMap} map @param {"dim" | "dark"} lighting */
function paint(map, lighting) {
  const { columns, rows } = view.scene;
  const board = { left: 0, top: 0, right: columns, bottom: rows };
  const scale = frame(gloom, board, MOST_PIXELS);
  const strength = GLOOM[lighting][view.isWhole ? "gm" : "players"];
  Object.assign(gloom, { fillStyle: NIGHT, globalAlpha: strength });
  gloom.fillRect(0, 0, columns, rows);
  gloom.globalAlpha = 1;
  if (lighting === "dark" && map.clear && !view.isWhole) {
    // What is remembered fades into the unknown.
    const unknown = new Path2D(clearing(map));
    unknown.rect(0, 0, columns, rows);
    Object.assign(gloom, { shadowColor: NIGHT, shadowBlur: FEATHER * scale });
    for (const _ of [1, 2]) gloom.fill(unknown, "evenodd");
    gloom.shadowColor = "transparent";
  }
  sprites = new Map(sources(map).map(([key, make]) => [key, sprites.get(key) ?? make()]));
  gloom.globalCompositeOperation = "destination-out";
  for (const sprite of sprites.values()) stamp(gloom, sprite);
  // The colours are gathered first, so that many lamps together do not wash the ground out.
  frame(stencil, board, MOST_PIXELS);
  for (const sprite of sprites.values()) if (sprite.tints) stamp(stencil, sprite);
  Object.assign(gloom, { globalCompositeOperation: "source-over", globalAlpha: WARMTH });
  stamp(gloom, { ...board, image: stencil.canvas });
}

/** @param {Context} context @param {Bounds & { image: OffscreenCanvas }} sprite */
function stamp(context, { image, left, top, right, bottom }) {
  context.drawImage(image, left, top, right - left, bottom - top);
}

/** @param {CanvasRenderingContext2D} context */
export function drawLight(context) {
  const [{ lighting = "bright", columns, rows }, { map }] = [view.scene, mapData];
  if (lighting === "bright" || !map) return;
  const from = [map, view.light, lighting, columns, rows];
  if (from.some((each, n) => each !== paintedFrom[n])) paint(map, lighting);
  paintedFrom = from;
  context.drawImage(gloom.canvas, 0, 0, columns, rows);
}
