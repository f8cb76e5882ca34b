// What the walls and shut doors that this screen knows of stop, as in rules/engine/sight.py.
import { centre } from "./grid.js";
import { derived, mapData } from "./map-data.js";

/** Keeps a centre that lies exactly on a wall to one side of it. */
export const NUDGE = { x: 0.0013, y: 0.0007 };
/** A line may bow this far, and so pass the very end of a wall but not a corner where two meet. */
const BEND = 0.02;
/** Loose ends are lengthened, to close hairline gaps. */
const [WALL_OVERLAP, DOOR_OVERLAP] = [0.012, 0.05];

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
