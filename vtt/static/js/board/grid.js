// The grid, for drawing and for previews. The server measures every move again.
import { view } from "./view.js";

/** Pixels to a square, before zooming. */
export const CELL = 64;
export const HEX_ROW = Math.sqrt(3) / 2;

/** @param {Place} place */
export const centre = ({ x, y, size = 1 }) => ({ x: x + size / 2, y: y + size / 2 });

/** @param {Point} point */
export const pixels = ({ x, y }) => ({ x: x * CELL, y: y * CELL });

/** @param {Place} thing */
function hexUnder(thing) {
  const middle = centre(thing);
  const [x, y] = [middle.x - 0.5, middle.y - 0.5];
  const row = Math.floor(y / HEX_ROW);
  const [a, b] = [row, row + 1].map((r) => ({ q: Math.round(x - r / 2), r }));
  /** @param {{ q: number, r: number }} hex */
  const off = ({ q, r }) => Math.hypot(x - q - r / 2, y - r * HEX_ROW);
  return off(a) <= off(b) ? a : b;
}

/**
 * The nearest place on the board where something of this size can stand.
 * @param {Point} point
 */
export function snap({ x, y }, size = 1) {
  const { kind, columns, rows } = view.scene;
  /** @param {number} value @param {number} most */
  const limit = (value, most) => Math.max(0, Math.min(value, most - size));
  const at = { x: limit(x, columns), y: limit(y, rows), size };
  if (kind === "square") return { x: Math.round(at.x), y: Math.round(at.y), size };
  if (kind === "gridless") return { x: +at.x.toFixed(2), y: +at.y.toFixed(2), size };
  const { q, r } = hexUnder(at);
  const bulk = (size - 1) / 2;
  return { x: q + r / 2 - bulk, y: +(r * HEX_ROW - bulk).toFixed(4), size };
}

/**
 * In the game's unit, from the nearest square of one thing to that of the other.
 * @param {Place} a
 * @param {Place} b
 */
export function distance(a, b) {
  const { kind, diagonals, per_square } = view.scene;
  const [here, there] = [centre(a), centre(b)];
  const [sizeA, sizeB] = [a.size ?? 1, b.size ?? 1];
  const bulk = (sizeA + sizeB) / 2 - 1;
  if (kind === "gridless") {
    return Math.max(0, Math.hypot(here.x - there.x, here.y - there.y) - bulk) * per_square;
  }
  if (kind === "hex") {
    const [from, to] = [hexUnder(a), hexUnder(b)];
    const [q, r] = [from.q - to.q, from.r - to.r];
    const apart = Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
    return Math.max(0, apart - (sizeA >> 1) - (sizeB >> 1)) * per_square;
  }
  const offsets = [here.x - there.x, here.y - there.y].map((d) => Math.max(0, Math.abs(d) - bulk));
  const [short, long] = [Math.min(...offsets), Math.max(...offsets)];
  const squares = { equal: long, alternating: long + (short >> 1), exact: Math.hypot(short, long) };
  return squares[diagonals] * per_square;
}

/** @param {Point[]} points */
export function pathLength(points) {
  const corners = points.map(({ x, y }) => ({ x, y }));
  const { kind, diagonals, per_square } = view.scene;
  if (kind === "square" && diagonals === "alternating") {
    // Every second diagonal of the whole path costs double, wherever it turns.
    const legs = corners.slice(1).map(({ x, y }, n) => [x - corners[n].x, y - corners[n].y]);
    /** @param {(...values: number[]) => number} pick */
    const total = (pick) => legs.reduce((sum, leg) => sum + pick(...leg.map(Math.abs)), 0);
    return (total(Math.max) + (total(Math.min) >> 1)) * per_square;
  }
  return corners.slice(1).reduce((sum, point, index) => sum + distance(corners[index], point), 0);
}

/** @param {number} length */
export const showDistance = (length) => `${+length.toFixed(1)} ${view.scene.unit}`;
