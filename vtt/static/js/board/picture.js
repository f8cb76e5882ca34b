// The scene's picture, from tiles at about the resolution of the screen.
import { required } from "../required.js";
import { page } from "../store.js";
import { layers, visible } from "./canvas.js";
import { derived, isClear } from "./map-data.js";

const SIDE = 512;
const MOST_HELD = 300;
const RETRY_MS = 3000;

/** @typedef {{ image?: HTMLImageElement, version?: string, loading?: boolean }} Tile */

/**
 * By place, least lately drawn first. A stale image stays up while its successor loads.
 * @type {Map<string, Tile>}
 */
const held = new Map();
/** @type {string | null} */
let heldFor = null;

/** @param {Backdrop} backdrop @param {number} level @param {number} column @param {number} row */
function bounds({ left, top, columns, rows, width, height }, level, column, row) {
  const [across, down] = [(columns / width) * 2 ** level, (rows / height) * 2 ** level];
  return { x: left + column * SIDE * across, y: top + row * SIDE * down, across, down };
}

/** @type {(map: SceneMap) => Map<string, string | null>} */
const versions = derived(() => new Map());

/**
 * The edges of the fog that cross a tile: while they stay the same, so does the tile.
 * @param {SceneMap} map
 * @param {string} name
 * @param {ReturnType<typeof bounds>} tileBounds
 */
function version(map, name, { x, y, across, down }) {
  if (!map.clear || !map.tiles.includes("explored")) return "whole";
  if (!versions(map).has(name)) {
    const [left, right] = [x - 4 * across, x + (SIDE + 4) * across];
    const [top, bottom] = [y - 4 * down, y + (SIDE + 4) * down];
    /** @param {Pair} start @param {Pair} end */
    const crosses = ([ax, ay], [bx, by]) =>
      Math.max(ax, bx) >= left &&
      Math.min(ax, bx) <= right &&
      Math.max(ay, by) >= top &&
      Math.min(ay, by) <= bottom;
    const edges = map.clear
      .flat()
      .flatMap((ring) => ring.slice(1).map((end, n) => [ring[n], end]))
      .filter(([start, end]) => crosses(start, end));
    versions(map).set(name, edges.sort().join() || (isClear(map, { x, y }) ? "whole" : null));
  }
  return versions(map).get(name);
}

/** @param {Tile} tile @param {string} url @param {string} wanted */
async function load(tile, url, wanted) {
  tile.loading = true;
  const image = Object.assign(new Image(), { src: url });
  try {
    await image.decode();
    Object.assign(tile, { image, version: wanted });
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  tile.loading = false;
  layers.ground.batchDraw();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {SceneMap} map
 * @param {number} level
 * @param {{ fetching: boolean }} options
 */
function drawLevel(context, map, level, { fetching }) {
  const backdrop = required(map.backdrop);
  const [box, first] = [visible(), bounds(backdrop, level, 0, 0)];
  /**
   * @param {number} from
   * @param {number} to
   * @param {number} origin
   * @param {number} step
   * @param {number} pixels
   */
  const span = (from, to, origin, step, pixels) => [
    Math.max(0, Math.floor((from - origin) / step / SIDE)),
    Math.min(Math.ceil(pixels / 2 ** level / SIDE), (to - origin) / step / SIDE),
  ];
  const [left, right] = span(box.left, box.right, first.x, first.across, backdrop.width);
  const [top, bottom] = span(box.top, box.bottom, first.y, first.down, backdrop.height);
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const [name, at] = [`${level}-${column}-${row}`, bounds(backdrop, level, column, row)];
      const [tile, wanted] = [held.get(name) ?? {}, version(map, name, at)];
      if (!wanted || !(fetching || tile.image)) continue;
      held.delete(name);
      held.set(name, tile);
      if (fetching && tile.version !== wanted && !tile.loading) {
        load(tile, `${page.base}${map.tiles}${name}.webp`, wanted);
      }
      if (!tile.image) continue;
      // The extra half pixel closes the seams between tiles.
      const { width, height } = tile.image;
      context.drawImage(
        tile.image,
        at.x,
        at.y,
        (width + 0.5) * at.across,
        (height + 0.5) * at.down,
      );
    }
  }
}

/** @param {CanvasRenderingContext2D} context @param {SceneMap} map */
export function drawPicture(context, map) {
  const { picture, width, height, columns, left, top } = required(map.backdrop);
  const source = [picture, columns, left, top, map.tiles.includes("explored")].join();
  if (heldFor !== source) held.clear();
  heldFor = source;
  const coarsest = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / SIDE)));
  const fitting = Math.floor(Math.log2(width / columns / context.getTransform().a) + 0.3);
  const finest = Math.min(Math.max(fitting, 0), coarsest);
  for (let level = coarsest; level >= finest; level--) {
    drawLevel(context, map, level, { fetching: level === finest || level === coarsest });
  }
  for (const name of [...held.keys()].slice(0, -MOST_HELD)) held.delete(name);
}
