// Finds each name a place where it covers no other name and no face, by shortening it if need be.
import { required } from "../required.js";
import { on } from "../store.js";
import { BODY_FONT } from "./canvas.js";
import { CELL } from "./grid.js";
import { overlap } from "./tiled.js";

/** In the screen's pixels. */
const [SMALLEST_TYPE, LARGEST_TYPE, SMALLEST_NAMED] = [11, 20, 11];
/** These are in ems. */
const [HEIGHT, PADDING, GAP, WIDEST] = [1.35, 0.35, 0.1, 13];
/** The share of a token's radius that is its face, and where under it the name begins. */
const [FACE, BELOW] = [0.66, 0.84];
const FEWEST_LETTERS = 3;
const TITLE = /^(mr|mrs|ms|miss|dr|sir|dame|lord|lady|the)\.?$/i;

/**
 * Something to name. `forms` are its name and then shorter ones.
 * @typedef {Point & { id: string, radius: number, forms: string[], stands: boolean }} Named
 * @typedef {Box & { id: string, text: string }} Label
 */

const ruler = required(document.createElement("canvas").getContext("2d"));
/** @type {Map<string, number>} */
const widths = new Map();
on("repaint", () => widths.clear());

/** @param {string} text */
function ems(text) {
  if (!widths.has(text)) {
    Object.assign(ruler, { font: `600 100px ${BODY_FONT}` });
    widths.set(text, ruler.measureText(text).width / 100 + 2 * PADDING);
  }
  return required(widths.get(text));
}

/**
 * The longest of the forms that fits, or else the beginning of the last.
 * @param {string[]} forms
 * @param {number} room In ems.
 */
function fitting(forms, room) {
  const whole = forms.find((form) => ems(form) <= room);
  const letters = [...required(forms.at(-1))];
  for (let count = letters.length - 1; !whole && count >= FEWEST_LETTERS; count--) {
    const cut = `${letters.slice(0, count).join("").trimEnd()}…`;
    if (ems(cut) <= room) return cut;
  }
  return whole;
}

/**
 * People go by their first name and foes by their last word. A foe's number is on its token.
 * @param {Token} token
 */
export function formsOf({ name, side }) {
  const words = name.trim().split(/\s+/);
  if (side !== "foe") return [name, words.find((word) => !TITLE.test(word)) ?? words[0]];
  const kind = words.findLastIndex((word) => !/^\d+$/.test(word));
  return kind < 0 ? [name] : [name, words.slice(kind).join(" "), words[kind]];
}

/** Boxes, filed by the ground that they cover, so that a crowd takes no longer for each. */
class Taken {
  /** @type {Map<string, (Box & { id: string })[]>} */
  squares = new Map();

  /** @param {number} side */
  constructor(side) {
    this.side = side;
  }

  /** @param {Box} box */
  *near({ left, top, right, bottom }) {
    for (let x = Math.floor(left / this.side); x * this.side <= right; x++) {
      for (let y = Math.floor(top / this.side); y * this.side <= bottom; y++) {
        const key = `${x} ${y}`;
        if (!this.squares.has(key)) this.squares.set(key, []);
        yield required(this.squares.get(key));
      }
    }
  }

  /** @param {Box & { id: string }} box */
  add(box) {
    for (const boxes of this.near(box)) boxes.push(box);
  }

  /** @param {Box & { id: string }} box */
  isFreeFor(box) {
    const blocks = (/** @type {typeof box} */ other) => other.id !== box.id && overlap(other, box);
    return ![...this.near(box)].some((boxes) => boxes.some(blocks));
  }
}

/** @param {number} zoom */
const typeSize = (zoom) => Math.min(Math.max(13 * zoom, SMALLEST_TYPE), LARGEST_TYPE) / zoom;

/**
 * Each first gets what fits its own squares, and then whatever room is left, in the order given.
 * From afar only those that `stand` out are named. All is in the board's pixels.
 * @param {Named[]} things
 * @param {number} zoom
 */
export function placeNames(things, zoom) {
  const em = typeSize(zoom);
  const taken = new Taken(Math.max(2 * CELL, 6 * em));
  /** @type {Map<string, Label>} */
  const labels = new Map();

  /** @param {Named} thing @param {string | undefined} text */
  function tryPlace({ id, x, y, radius }, text, above = false) {
    if (!text) return false;
    const half = (ems(text) / 2 + GAP) * em;
    const top = above ? y - radius * 1.2 - HEIGHT * em : y + radius * BELOW;
    const label = { id, text, left: x - half, right: x + half, top, bottom: top + HEIGHT * em };
    if (!taken.isFreeFor(label)) return false;
    taken.add(label);
    labels.set(id, label);
    return true;
  }

  for (const { id, x, y, radius } of things) {
    const half = radius * FACE;
    taken.add({ id, left: x - half, top: y - half, right: x + half, bottom: y + half });
  }
  const named = things.filter(({ radius, stands }) => stands || radius * zoom >= SMALLEST_NAMED);
  for (const thing of named) {
    tryPlace(thing, fitting(thing.forms, (2 * thing.radius + 8) / em - 2 * GAP));
  }
  for (const thing of named) {
    const forms = thing.forms.map((form) => fitting([form], WIDEST));
    if (forms.some((form) => tryPlace(thing, form)) || labels.has(thing.id)) continue;
    forms.some((form) => tryPlace(thing, form, true));
  }
  return [...labels.values()];
}

/** @param {CanvasRenderingContext2D} pen @param {Label} label @param {number} zoom */
export function drawName(pen, { text, left, top, right, bottom }, zoom) {
  const em = typeSize(zoom);
  pen.beginPath();
  pen.roundRect(left + GAP * em, top, right - left - 2 * GAP * em, bottom - top, em * 0.4);
  Object.assign(pen, { fillStyle: "#17131bdb" }).fill();
  Object.assign(pen, { font: `600 ${em}px ${BODY_FONT}`, fillStyle: "#fff6e0" });
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, (left + right) / 2, (top + bottom) / 2 + em * 0.05);
}
