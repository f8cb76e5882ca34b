// Painted ground: what it looks like, and what it does to a path, as in rules/engine/footing.py.
import { ICON_SIZE, iconOutline } from "../icons.js";
import { required } from "../required.js";
import { store } from "../store.js";
import { HEX_ROW, pathLength, stepsBetween } from "./grid.js";
import { derived, encloses, mapData, outline } from "./map-data.js";
import { NUDGE } from "./sight.js";
import { view } from "./view.js";

/** @type {Terrain} */
const UNPAINTED = { key: "", label: "", colour: "" };
const INK = "#17131b";
/** To a square, in a pattern. */
const PIXELS = 128;
const ICON_WIDTH = 0.46;

const regions = derived(({ terrain = [] }) =>
  terrain.map(({ kind, polygons }) => ({ kind, path: outline(polygons.flat()) })),
);

/** A search asks about each square many times. */
const lookedUp = derived(() => /** @type {Map<string, string | undefined>} */ (new Map()));

/** @param {string | undefined} key */
const kindOf = (key) => store.terrains.find((each) => each.key === key);

/** @param {Point} square */
function ofSquare({ x, y }) {
  const middle = { x: x + 0.5 + NUDGE.x, y: y + 0.5 + NUDGE.y };
  const [map, key] = [required(mapData.map), `${x},${y}`];
  const found = lookedUp(map);
  if (!found.has(key))
    found.set(key, regions(map).find(({ path }) => encloses(path, middle))?.kind);
  return kindOf(found.get(key)) ?? UNPAINTED;
}

/**
 * A large token goes by its worst square, and swims only if all of them are water.
 * @param {Place} place
 */
export function terrainUnder({ x, y, size = 1, height = 0 }) {
  if (height > 0 || !mapData.map?.terrain?.length) return UNPAINTED;
  const span = Array.from({ length: size }, (_, n) => n);
  const squares = span.flatMap((dx) => span.map((dy) => ofSquare({ x: x + dx, y: y + dy })));
  /** @param {Terrain} kind */
  const rank = ({ cost = 1, swum, key }) => cost * 1e6 + (swum ? 0 : 2) + (key ? 1 : 0);
  return squares.reduce((worst, each) => (rank(each) > rank(worst) ? each : worst));
}

/**
 * The first place, which is the mover's, and each single step through the others.
 * @param {Place[]} places
 */
function squareBySquare(places) {
  const [{ size, height }] = places;
  const steps = places.slice(1).flatMap((to, n) => stepsBetween({ ...places[n], size }, to));
  return [places[0], ...steps].map(({ x, y }) => ({ x, y, size, height }));
}

/**
 * What the ground adds to the length of a path, and the names of the kinds that it crosses.
 * @param {Place[]} places
 */
export function goingOver(places) {
  const steps = squareBySquare(places);
  const kinds = steps.slice(1).map(terrainUnder);
  const tolls = kinds.map(({ cost = 1 }, n) => (cost - 1) * pathLength(steps.slice(n, n + 2)));
  const crossed = [...new Set(kinds.map(({ label }) => label))].filter(Boolean);
  return { toll: tolls.reduce((sum, each) => sum + each, 0), crossed, steps: kinds.length };
}

/** @param {Place[]} places */
export const pathCost = (places) => pathLength(places) + goingOver(places).toll;

/**
 * In a fight a move ends with the step that goes into or out of water that is swum.
 * @param {Place[]} places
 */
export function toTheShore(places) {
  const steps = squareBySquare(places);
  const afloat = steps.map((step) => Boolean(terrainUnder(step).swum));
  const crossing = afloat.indexOf(!afloat[0]);
  return crossing < 0 ? places : steps.slice(0, crossing + 1);
}

/**
 * The smallest piece of each grid that repeats, and the middles of its cells.
 * @type {Record<string, { width: number, height: number, middles: Pair[] }>}
 */
const TILES = {
  square: { width: 1, height: 1, middles: [[0.5, 0.5]] },
  hex: {
    width: 1,
    height: 2 * HEX_ROW,
    middles: [0, 1, 0.5].map((x, n) => [x, 0.5 + (n < 2 ? HEX_ROW : 0)]),
  },
  flat_hex: {
    width: 2 * HEX_ROW,
    height: 1,
    middles: [0, 1, 0.5].map((y, n) => [0.5 + (n < 2 ? HEX_ROW : 0), y]),
  },
};

/** @type {Map<string, CanvasPattern>} */
const patterns = new Map();

/**
 * An icon in the middle of every cell. There is none until the icon has loaded.
 * @param {CanvasRenderingContext2D} context
 * @param {Terrain} kind
 */
function pattern(context, { icon, colour }) {
  const [path, key] = [iconOutline(icon), `${view.scene.kind} ${icon} ${colour}`];
  if (path && !patterns.has(key)) {
    const { width, height, middles } = TILES[view.scene.kind] ?? TILES.square;
    const canvas = new OffscreenCanvas(Math.round(width * PIXELS), Math.round(height * PIXELS));
    const pen = required(canvas.getContext("2d"));
    const scale = (ICON_WIDTH * PIXELS) / ICON_SIZE;
    // Light with a dark edge, so that it shows on any picture.
    Object.assign(pen, { strokeStyle: INK, lineWidth: 44, lineJoin: "round" });
    for (const [x, y] of middles) {
      const [left, top] = [x, y].map((middle) => (middle - ICON_WIDTH / 2) * PIXELS);
      pen.setTransform(scale, 0, 0, scale, left, top);
      pen.stroke(path);
      for (const fillStyle of [colour, "#ffffff80"]) Object.assign(pen, { fillStyle }).fill(path);
    }
    const stretch = [width / canvas.width, height / canvas.height];
    const made = required(context.createPattern(canvas.transferToImageBitmap(), "repeat"));
    made.setTransform(new DOMMatrix().scale(...stretch));
    patterns.set(key, made);
  }
  return patterns.get(key);
}

/**
 * Over a picture it is a tint with a rim. On a bare board it is the picture.
 * @param {CanvasRenderingContext2D} context
 * @param {SceneMap} map
 */
export function drawTerrain(context, map) {
  const isTint = Boolean(map.backdrop || map.floor.length);
  for (const { kind: key, path } of regions(map)) {
    const kind = kindOf(key);
    if (!kind) continue;
    context.save();
    context.clip(path, "evenodd");
    Object.assign(context, { fillStyle: kind.colour, globalAlpha: isTint ? 0.3 : 0.6 }).fill(path);
    const icons = pattern(context, kind);
    if (icons) Object.assign(context, { fillStyle: icons, globalAlpha: 0.55 }).fill(path);
    Object.assign(context, { strokeStyle: kind.colour, globalAlpha: 0.85, lineWidth: 0.12 });
    context.stroke(path);
    Object.assign(context, { strokeStyle: INK, globalAlpha: 0.6, lineWidth: 0.04 }).stroke(path);
    context.restore();
  }
}
