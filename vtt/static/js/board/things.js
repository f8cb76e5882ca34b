// Draws props, stairs, traps and labels on the ground, in squares, and finds the one at a point.
import { ICON_SIZE, iconOutline } from "../icons.js";
import { BODY_FONT, DISPLAY_FONT, visible } from "./canvas.js";
import { view } from "./view.js";

/** @type {Record<string, string>} */
const COLOURS = {
  white: "#f6f1e4",
  gold: "#ffd24a",
  brown: "#c9a06a",
  red: "#ff7a68",
  green: "#7fc97a",
  blue: "#7db8ff",
  black: "#1c1814",
};
const [EDGE, DANGER] = ["#1c1814", "#ff6a55"];
/** Text is set at this size and then scaled, since browsers round a tiny font. */
const FONT = 64;
const LABEL_FONT = `600 ${FONT}px ${DISPLAY_FONT}`;
const ruler = document.createElement("canvas").getContext("2d");

/** @param {Thing} thing */
function widthOf({ kind, name, width, height }) {
  if (kind !== "label" || !ruler) return width;
  Object.assign(ruler, { font: LABEL_FONT });
  return (ruler.measureText(name).width * height) / FONT;
}

/** @param {CanvasRenderingContext2D} context @param {string} colour @param {number} edge */
function ink(context, colour, edge) {
  const strokeStyle = colour === EDGE ? COLOURS.white : EDGE;
  Object.assign(context, { fillStyle: colour, strokeStyle, lineWidth: edge });
}

/** @param {CanvasRenderingContext2D} context @param {string} key @param {number} side @param {string} colour */
function drawIcon(context, key, side, colour) {
  const outline = iconOutline(key);
  if (!outline) return;
  context.scale(side / ICON_SIZE, side / ICON_SIZE);
  context.translate(-ICON_SIZE / 2, -ICON_SIZE / 2);
  ink(context, colour, 36);
  context.stroke(outline);
  context.fill(outline);
}

/** @param {CanvasRenderingContext2D} context @param {string} text @param {number} height @param {string} colour */
function drawText(context, text, height, colour, font = LABEL_FONT) {
  context.scale(height / FONT, height / FONT);
  Object.assign(context, { font, textAlign: "center", textBaseline: "middle" });
  ink(context, colour, FONT / 5);
  context.strokeText(text, 0, 0);
  context.fillText(text, 0, 0);
}

/** In two colours, so that it shows on any floor. @param {CanvasRenderingContext2D} context @param {Thing} thing @param {string} colour @param {string} fill */
function drawBox(context, thing, colour, fill) {
  const [width, height, { pixel }] = [widthOf(thing) - 0.06, thing.height - 0.06, visible()];
  context.beginPath();
  context.roundRect(-width / 2, -height / 2, width, height, 0.08);
  Object.assign(context, { fillStyle: fill, strokeStyle: EDGE, lineWidth: 3.5 * pixel });
  context.fill();
  context.setLineDash(thing.secret ? [3 * pixel, 6 * pixel] : []);
  context.stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: 2 * pixel });
  context.stroke();
  context.setLineDash([]);
}

/** @type {Record<string, (context: CanvasRenderingContext2D, thing: Thing) => void>} */
const PAINTERS = {
  prop(context, thing) {
    if (thing.secret) drawBox(context, thing, COLOURS.white, "transparent");
    drawIcon(context, thing.icon, thing.width * 0.92, COLOURS[thing.colour]);
  },
  stairs(context, thing) {
    drawBox(context, thing, COLOURS.blue, "#1c1814a0");
    drawIcon(context, thing.icon, 0.7, COLOURS.white);
  },
  trap(context, thing) {
    const colour = thing.state ? COLOURS.white : DANGER;
    drawBox(context, thing, colour, `${colour}38`);
    const words = [thing.name, thing.state.toLowerCase()].filter(Boolean).join(": ");
    const height = Math.min(12 * visible().pixel, 0.5);
    context.translate(0, -thing.height / 2 - height * 0.6);
    drawText(context, words, height, COLOURS.white, `600 ${FONT}px ${BODY_FONT}`);
  },
  label(context, thing) {
    if (thing.secret) drawBox(context, thing, COLOURS.white, "transparent");
    drawText(context, thing.name, thing.height, COLOURS[thing.colour]);
  },
};

/** @param {CanvasRenderingContext2D} context @param {Thing} thing */
export function drawThing(context, thing) {
  context.save();
  context.translate(thing.x, thing.y);
  context.rotate((thing.turn * Math.PI) / 180);
  if (thing.secret && thing.kind !== "trap") context.globalAlpha *= 0.65;
  PAINTERS[thing.kind](context, thing);
  context.restore();
}

/** @param {CanvasRenderingContext2D} context @param {string[]} kinds From the bottom up. */
export function drawThings(context, ...kinds) {
  const { left, top, right, bottom } = visible();
  for (const kind of kinds) {
    for (const thing of view.things) {
      const { x, y, width, height, name } = thing;
      const reach = Math.max(width, height, name.length * Math.max(height, 0.5));
      const isInView =
        x + reach > left && x - reach < right && y + reach > top && y - reach < bottom;
      if (thing.kind === kind && isInView) drawThing(context, thing);
    }
  }
}

/** The smallest there, so that one on top of another can be reached. @param {Point} point @param {string[]} [kinds] */
export function thingAt({ x, y }, kinds) {
  /** @param {Thing} thing */
  const covers = (thing) => {
    const [dx, dy, angle] = [x - thing.x, y - thing.y, (thing.turn * Math.PI) / 180];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [along, across] = [Math.abs(dx * cos + dy * sin), Math.abs(dy * cos - dx * sin)];
    return across <= thing.height / 2 && along <= widthOf(thing) / 2;
  };
  return view.things
    .filter((thing) => (kinds?.includes(thing.kind) ?? true) && covers(thing))
    .sort((a, b) => widthOf(b) * b.height - widthOf(a) * a.height)
    .at(-1);
}
