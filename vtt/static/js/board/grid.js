// The grid, for drawing and for previews. It measures as rules/engine/grids.py does.
import { view } from "./view.js";

/** Pixels to a square, before zooming. */
export const CELL = 64;
export const HEX_ROW = Math.sqrt(3) / 2;
/** What a comparison of distances allows for rounding. */
export const SLACK = 1e-6;

/** @param {Place} place */
export const centre = ({ x, y, size = 1 }) => ({ x: x + size / 2, y: y + size / 2 });

/** @param {Point} point */
export const pixels = ({ x, y }) => ({ x: x * CELL, y: y * CELL });

export const isHex = () => view.scene.kind === "hex" || view.scene.kind === "flat_hex";

/**
 * Flat hexes are pointed ones with x and y exchanged. This goes either way between the two.
 * @param {Point} point
 */
export const turned = ({ x, y }) => (view.scene.kind === "flat_hex" ? { x: y, y: x } : { x, y });

/** @param {Place} thing */
function hexUnder(thing) {
  const middle = turned(centre(thing));
  const [x, y] = [middle.x - 0.5, middle.y - 0.5];
  const row = Math.floor(y / HEX_ROW);
  const [a, b] = [row, row + 1].map((r) => ({ q: Math.round(x - r / 2), r }));
  /** @param {{ q: number, r: number }} hex */
  const off = ({ q, r }) => Math.hypot(x - q - r / 2, y - r * HEX_ROW);
  return off(a) <= off(b) ? a : b;
}

/**
 * The nearest place where something of this size can stand, on the board or off it.
 * @param {Point} point
 */
export function nearest({ x, y }, size = 1) {
  const { kind } = view.scene;
  if (kind === "square") return { x: Math.round(x), y: Math.round(y), size };
  if (kind === "gridless")
    return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100, size };
  const { q, r } = hexUnder({ x, y, size });
  const bulk = (size - 1) / 2;
  return { ...turned({ x: q + r / 2 - bulk, y: +(r * HEX_ROW - bulk).toFixed(4) }), size };
}

/**
 * From a hex's middle, in halves of a square along a line of hexes and thirds of a row across it.
 * @type {Pair[]}
 */
export const HEX_CORNERS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];

/**
 * The corners of the one square or hex.
 * @param {Point} cell
 * @returns {Point[]}
 */
export function cellCorners({ x, y }) {
  const offsets = isHex()
    ? HEX_CORNERS.map(([along, across]) => turned({ x: along / 2, y: (across * HEX_ROW) / 3 }))
    : [-0.5, 0.5].flatMap((dy) => [dy, -dy].map((dx) => ({ x: dx, y: dy })));
  return offsets.map((offset) => ({ x: x + 0.5 + offset.x, y: y + 0.5 + offset.y }));
}

/**
 * The places on the board that are one step away.
 * @param {Place} place
 */
export const neighbours = ({ x, y, size }) =>
  [-1, 0, 1].flatMap((across) =>
    (isHex() && across ? [-0.5, 0.5] : [-1, 0, 1]).map((along) => {
      const step = turned({ x: along, y: across * (isHex() ? HEX_ROW : 1) });
      return snap({ x: x + step.x, y: y + step.y }, size);
    }),
  );

/**
 * The nearest place on the board where something of this size can stand.
 * @param {Point} point
 */
export function snap({ x, y }, size = 1) {
  const { columns, rows } = view.scene;
  /** @param {number} value @param {number} most */
  const limit = (value, most) => Math.max(0, Math.min(value, most - size));
  // Between two hexes at the end of a line, the slack picks the one that is on the board.
  const slack = turned({ x: SLACK, y: 0 });
  return nearest({ x: limit(x, columns - slack.x), y: limit(y, rows - slack.y) }, size);
}

/**
 * Between the centres along each axis, less what the two take up of that, the shorter first.
 * @param {Place} a
 * @param {Place} b
 */
function offsets(a, b) {
  const [here, there] = [centre(a), centre(b)];
  const bulk = ((a.size ?? 1) + (b.size ?? 1)) / 2 - 1;
  const each = [here.x - there.x, here.y - there.y].map((d) => Math.max(0, Math.abs(d) - bulk));
  return [Math.min(...each), Math.max(...each)];
}

/** @param {Place} a @param {Place} b */
export function squaresApart(a, b) {
  const { kind, diagonals } = view.scene;
  const [sizeA, sizeB] = [a.size ?? 1, b.size ?? 1];
  if (kind === "gridless") {
    const [here, there] = [centre(a), centre(b)];
    return Math.max(0, Math.hypot(here.x - there.x, here.y - there.y) - (sizeA + sizeB) / 2 + 1);
  }
  if (isHex()) {
    const [from, to] = [hexUnder(a), hexUnder(b)];
    const [q, r] = [from.q - to.q, from.r - to.r];
    const apart = Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
    return Math.max(0, apart - (sizeA >> 1) - (sizeB >> 1));
  }
  const [short, long] = offsets(a, b);
  return { equal: long, alternating: long + (short >> 1), exact: Math.hypot(short, long) }[
    diagonals
  ];
}

/**
 * From the top square of the lower one to the other. A token is as tall as it is wide.
 * @param {Place} a
 * @param {Place} b
 */
function rise(a, b) {
  const [lower, upper] = (a.height ?? 0) <= (b.height ?? 0) ? [a, b] : [b, a];
  const top = (lower.height ?? 0) + ((lower.size ?? 1) - 1) * view.scene.per_square;
  return Math.max((upper.height ?? 0) - top, 0);
}

/**
 * In the game's unit, from the nearest square of one thing to that of the other.
 * @param {Place} a
 * @param {Place} b
 */
export function distance(a, b) {
  const { kind, diagonals, per_square } = view.scene;
  const combine = kind === "gridless" || diagonals === "exact" ? Math.hypot : Math.max;
  return combine(squaresApart(a, b) * per_square, rise(a, b));
}

/**
 * The single steps from a place, which is left out, straight to another.
 * @param {Place} from
 * @param {Place} to
 */
export function stepsBetween({ x, y, size }, to) {
  const [start, end] = [
    { x, y },
    { x: to.x, y: to.y },
  ];
  const [dx, dy] = [end.x - x, end.y - y];
  const apart = view.scene.kind === "square" ? offsets(start, end)[1] : squaresApart(start, end);
  const count = Math.round(apart) || Number(Boolean(dx || dy));
  // The nudge keeps a line that runs along an edge on one side of it.
  return Array.from({ length: count }, (_, n) =>
    nearest({ x: x + (dx * (n + 1)) / count + 1e-6, y: y + (dy * (n + 1)) / count + 2e-6 }, size),
  );
}

/**
 * How far it is to walk from each point to the next, square by square.
 * @param {Point[]} points
 */
export function pathLength(points) {
  const { kind, diagonals, per_square } = view.scene;
  const corners = points.map(({ x, y }) => ({ x, y }));
  /** @param {(a: Point, b: Point) => number} measure */
  const total = (measure) =>
    corners.slice(1).reduce((sum, b, n) => sum + measure(corners[n], b), 0);
  if (kind !== "square") return total(squaresApart) * per_square;
  const [slanted, steps] = [0, 1].map((n) => total((a, b) => offsets(a, b)[n]));
  // Every second diagonal of the whole path costs double, wherever it turns.
  const extra = { equal: 0, alternating: slanted >> 1, exact: slanted * (Math.SQRT2 - 1) };
  return (steps + extra[diagonals]) * per_square;
}

/** @param {number} length In the game's unit. */
export function showDistance(length) {
  const { unit, long_unit, per_long_unit = 1 } = view.scene;
  const long = +(length / per_long_unit).toFixed(1);
  return long_unit && (long || !length) ? `${long} ${long_unit}` : `${+length.toFixed(1)} ${unit}`;
}
