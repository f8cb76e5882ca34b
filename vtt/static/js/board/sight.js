// What the walls, shut doors and shut windows known here stop, as in rules/engine/sight.py.
import { centre } from "./grid.js";
import { derived, mapData } from "./map-data.js";

/** Keeps a centre that lies exactly on a wall to one side of it. */
export const NUDGE = { x: 0.0013, y: 0.0007 };
/** A line may bow this far, and so pass the very end of a wall but not a corner where two meet. */
const BEND = 0.02;
/** Loose ends are lengthened, to close hairline gaps. */
const [WALL_OVERLAP, DOOR_OVERLAP] = [0.012, 0.05];
/** How far a wall may press into each side of a large token. */
const SQUEEZE = 0.4;

/** @param {Line} line @param {(end: Pair) => number} overlap @returns {Line} */
function lengthened([a, b], overlap) {
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]) || 1;
  /** @param {Pair} end @param {Pair} other */
  const pushed = (end, other) => end.map((v, n) => v + ((v - other[n]) * overlap(end)) / length);
  return [pushed(a, b), pushed(b, a)];
}

/** @param {SceneMap} map */
function sealed({ walls, doors }) {
  const pieces = walls.flatMap((line) => line.slice(1).map((end, n) => [line[n], end]));
  /** @type {Map<string, number>} */
  const meeting = new Map();
  for (const key of pieces.flat().map(String)) meeting.set(key, (meeting.get(key) ?? 0) + 1);
  /** @param {Pair} end */
  const overlap = (end) => (meeting.get(String(end)) === 2 ? 0 : WALL_OVERLAP);
  const shut = Object.values(doors).filter(({ open }) => !open);
  return [
    ...pieces.map((piece) => lengthened(piece, overlap)),
    ...shut.map(({ start, end }) => lengthened([start, end], () => DOOR_OVERLAP)),
  ];
}

/**
 * A key for each square that a line crosses, or could if it bowed.
 * @param {Pair} a
 * @param {Pair} b
 */
function* squaresAlong(a, b) {
  const [[ax, ay], [bx, by]] = a[0] < b[0] ? [a, b] : [b, a];
  for (let x = Math.floor(ax - BEND); x <= bx + BEND; x++) {
    /** @param {number} edge */
    const heightAt = (edge) => ay + (by - ay) * Math.min(Math.max((edge - ax) / (bx - ax), 0), 1);
    const ends = ax === bx ? [ay, by] : [heightAt(x - BEND), heightAt(x + 1 + BEND)];
    const last = Math.max(...ends) + BEND;
    for (let y = Math.floor(Math.min(...ends) - BEND); y <= last; y++) yield x * 4096 + y;
  }
}

const bySquare = derived((map) => {
  /** @type {Map<number, Line[]>} */
  const squares = new Map();
  for (const line of sealed(map)) {
    for (const key of squaresAlong(line[0], line[1])) {
      if (!squares.has(key)) squares.set(key, []);
      squares.get(key)?.push(line);
    }
  }
  return squares;
});

/** @param {Pair} a @param {Pair} b @param {Pair} c */
const side = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
/** @param {Pair} a @param {Pair} b @param {Line} line */
const cross = (a, b, [c, d]) =>
  side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) < 0;

/** @param {Pair} point @param {Line} line */
function gapTo([x, y], [a, b]) {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const along = ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.hypot(a[0] + share * dx - x, a[1] + share * dy - y);
}

/**
 * Whether a step is clear and wide enough. From a tighter place a large token gets no tighter.
 * @param {Place} from
 * @param {Place} to
 */
export function isPassable(from, to) {
  const size = from.size ?? 1;
  if (!hasClearLine(from, to)) return false;
  if (size === 1 || !mapData.map) return true;
  const [squares, half] = [bySquare(mapData.map), size / 2 - SQUEEZE];
  const [a, b] = [from, to].map(centre).map(({ x, y }) => [x, y]);
  /** @param {number} axis */
  const span = (axis) => {
    const first = Math.floor(Math.min(a[axis], b[axis]) - half);
    const length = Math.floor(Math.max(a[axis], b[axis]) + half) - first + 1;
    return Array.from({ length }, (_, n) => first + n);
  };
  const near = span(0).flatMap((x) => span(1).flatMap((y) => squares.get(x * 4096 + y) ?? []));
  const room = Math.min(half, ...near.map((line) => gapTo(a, line)));
  /** @param {Line} line */
  const gap = (line) =>
    cross(a, b, line) ? 0 : Math.min(gapTo(b, line), ...line.map((end) => gapTo(end, [a, b])));
  return near.every((line) => gap(line) >= room - 1e-6);
}

/**
 * Whether no known wall or shut door comes between the centres of two things.
 * @param {Place} from
 * @param {Place} to
 */
export function hasClearLine(from, to) {
  const squares = mapData.map && bySquare(mapData.map);
  if (!squares?.size) return true;
  const [a, b] = [from, to].map(centre).map(({ x, y }) => [x + NUDGE.x, y + NUDGE.y]);
  const near = [...squaresAlong(a, b)].flatMap((key) => squares.get(key) ?? []);
  const bow = BEND / (Math.hypot(b[0] - a[0], b[1] - a[1]) || 1);
  return [0, bow, -bow].some((bend) => {
    const via = [
      (a[0] + b[0]) / 2 + (a[1] - b[1]) * bend,
      (a[1] + b[1]) / 2 + (b[0] - a[0]) * bend,
    ];
    return !near.some((line) => cross(a, via, line) || cross(via, b, line));
  });
}
