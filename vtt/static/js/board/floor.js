// Ground that is painted here, for a scene that has no picture.

import { required } from "../required.js";
import { derived, outline } from "./map-data.js";

/** A texture is this many squares across, and repeats. */
const SQUARES = 6;
const PIXELS = 96;
/** No mark reaches further than this from where it is put. */
const REACH = 0.7;

/** @typedef {OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {(low?: number, high?: number) => number} Random */
/** @typedef {(pen: Pen, random: Random) => void} Painter */

/** @param {number} seed @returns {Random} */
function seeded(seed) {
  let state = seed;
  return (low = 0, high = 1) => {
    state = (state * 48271) % 2147483647;
    return low + (state / 2147483647) * (high - low);
  };
}

/** The shifts at which a mark is drawn: near an edge, it shows at the other too. @param {number} at */
const wraps = (at) => (at < REACH ? [0, SQUARES] : at > SQUARES - REACH ? [0, -SQUARES] : [0]);

/**
 * Draw a mark many times at random, wrapping round the texture's edges.
 * @param {Pen} pen
 * @param {Random} random
 * @param {number} count
 * @param {(x: number, y: number, shade: number) => void} mark
 */
function scatter(pen, random, count, mark) {
  for (let n = 0; n < count; n++) {
    const [x, y, shade] = [random(0, SQUARES), random(0, SQUARES), random()];
    for (const dx of wraps(x)) {
      for (const dy of wraps(y)) {
        pen.beginPath();
        mark(x + dx, y + dy, shade);
      }
    }
  }
}

/**
 * @param {number} count
 * @param {number} size
 * @param {string} dark
 * @param {string} light
 * @returns {Painter}
 */
const blots = (count, size, dark, light) => (pen, random) =>
  scatter(pen, random, count, (x, y, shade) => {
    pen.fillStyle = shade < 0.5 ? dark : light;
    pen.ellipse(x, y, size * (0.5 + shade), size * (0.4 + shade / 2), shade * 40, 0, 7);
    pen.fill();
  });

/**
 * @param {number} count
 * @param {number} dx
 * @param {number} dy
 * @param {string} dark
 * @param {string} light
 * @returns {Painter}
 */
const strokes = (count, dx, dy, dark, light) => (pen, random) =>
  scatter(pen, random, count, (x, y, shade) => {
    const lean = (((shade * 17) % 1) - 0.5) * dy;
    Object.assign(pen, { strokeStyle: shade < 0.5 ? dark : light, lineWidth: 0.022 });
    pen.moveTo(x, y);
    pen.quadraticCurveTo(x + dx / 2, y - dy / 2 - dx / 4, x + dx + lean, y - dy);
    pen.stroke();
  });

/**
 * @param {number} length
 * @param {number} depth
 * @param {number} hue
 * @param {number} saturation
 * @param {number} light
 * @returns {Painter}
 */
const courses = (length, depth, hue, saturation, light) => (pen, random) => {
  for (let row = 0; row < SQUARES / depth; row++) {
    const shades = Array.from({ length: SQUARES / length }, () => random(light - 4, light + 4));
    for (let n = -1; n < shades.length; n++) {
      pen.fillStyle = `hsl(${hue} ${saturation}% ${shades.at(n)}%)`;
      pen.beginPath();
      pen.roundRect((n + (row % 2) / 2) * length, row * depth, length - 0.03, depth - 0.03, 0.04);
      pen.fill();
    }
  }
};

/** @param {Pen} pen */
function track(pen) {
  for (let y = 0; y < SQUARES; y += 2) {
    pen.fillStyle = "#54402e";
    for (let x = 0; x < SQUARES; x += 0.5) pen.fillRect(x, y + 0.25, 0.22, 1.5);
    pen.fillStyle = "#b9b4aa";
    for (const rail of [0.5, 1.42]) pen.fillRect(0, y + rail, SQUARES, 0.08);
  }
}

const mottle = blots(260, 0.45, "#0000000a", "#ffffff07");
const grit = blots(350, 0.03, "#00000030", "#ffffff24");

/**
 * The base colour, what is painted over it, and the colour and width of the rim.
 * @type {Record<Ground, [string, Painter[], string?, number?]>}
 */
const GROUNDS = {
  grass: ["#5d7447", [mottle, strokes(900, 0, 0.12, "#46603688", "#8aa06266")]],
  earth: ["#8b7553", [mottle, grit], "#7d734e99", 0.3],
  reeds: ["#5b6a3e", [mottle, strokes(1100, 0, 0.4, "#36452a", "#b0ac68bb")], "#55663d99", 0.3],
  water: ["#356776", [mottle, strokes(90, 0.4, 0, "#27505f", "#8fc0c777")], "#9a9468", 0.28],
  stone: ["#4a4744", [courses(1, 0.5, 35, 7, 48), mottle, grit], "#35322f", 0.12],
  planks: ["#3d2b1c", [courses(2, 0.25, 29, 34, 41), mottle], "#33241a", 0.12],
  rails: ["#3f3c3d", [grit, grit, track]],
  trees: ["#2f4d30", [blots(1400, 0.14, "#1f3a2499", "#5a814677")], "#1b2a1a77", 0.25],
};

/** @type {Map<Ground, CanvasPattern>} */
const patterns = new Map();

/** @param {CanvasRenderingContext2D} context @param {Ground} ground */
function pattern(context, ground) {
  if (!patterns.has(ground)) {
    const [base, marks] = GROUNDS[ground];
    const pen = required(new OffscreenCanvas(SQUARES * PIXELS, SQUARES * PIXELS).getContext("2d"));
    pen.scale(PIXELS, PIXELS);
    pen.fillStyle = base;
    pen.fillRect(0, 0, SQUARES, SQUARES);
    const random = seeded(20261);
    for (const mark of marks) mark(pen, random);
    const made = required(context.createPattern(pen.canvas.transferToImageBitmap(), "repeat"));
    made.setTransform(new DOMMatrix().scale(1 / PIXELS));
    patterns.set(ground, made);
  }
  return required(patterns.get(ground));
}

const patches = derived(({ floor }) =>
  floor.map(({ ground, polygons }) => ({ ground, path: outline(polygons.flat()) })),
);

/** @param {CanvasRenderingContext2D} context @param {SceneMap} map */
export function drawFloor(context, map) {
  for (const { ground, path } of patches(map)) {
    const [, , strokeStyle, lineWidth] = GROUNDS[ground];
    if (strokeStyle) Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
    context.fillStyle = pattern(context, ground);
    context.fill(path, "evenodd");
  }
}
