// The edge of a region, traced from the very test that decides what it catches.
import { required } from "../required.js";
import { centre, HEX_CORNERS, HEX_ROW, isHex, nearest, pixels, turned } from "./grid.js";
import { view } from "./view.js";

/** Beyond this radius in squares, trying every square would make a drag stutter. */
const MOST_SQUARES = 40;
const [RAYS, HALVINGS] = [720, 14];

/** Corners are counted in whole units from a cell's middle, so that neighbours share them exactly. */
const CELLS = {
  square: {
    unit: { x: 0.5, y: 0.5 },
    middle: (/** @type {number} */ column, /** @type {number} */ row) => [2 * column, 2 * row],
    corners: [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ],
  },
  hex: {
    unit: { x: 0.5, y: HEX_ROW / 3 },
    middle: (/** @type {number} */ column, /** @type {number} */ row) => [
      2 * column + (row & 1),
      3 * row,
    ],
    corners: HEX_CORNERS,
  },
};

/**
 * Join edges end to end. Loops that touch at a corner become one, to be drawn in one stroke.
 * @param {Map<string, Set<string>>} edges The ends of the edges that leave each corner.
 */
function loopsOf(edges) {
  const loops = [];
  for (const start of edges.keys()) {
    const [open, loop] = [[start], /** @type {string[]} */ ([])];
    while (open.length) {
      const ends = edges.get(open[open.length - 1]);
      const [next] = ends ?? [];
      if (ends?.delete(next)) open.push(next);
      else loop.push(required(open.pop()));
    }
    if (loop.length > 1) loops.push(loop.slice(1));
  }
  return loops;
}

/**
 * Round the squares or hexes that are covered.
 * @param {Region} region
 * @param {keyof CELLS} kind
 * @param {number} span
 */
function roundCells({ at, size = 1, covers }, kind, span) {
  const [{ unit, middle, corners }, { columns, rows }] = [CELLS[kind], view.scene];
  const base = nearest(at, size);
  /** @param {number[]} offset @param {Point} from */
  function shifted([x, y], from) {
    const offset = turned({ x: x * unit.x, y: y * unit.y });
    return { x: from.x + offset.x, y: from.y + offset.y };
  }
  /** @type {Map<string, Set<string>>} */
  const edges = new Map();
  for (let row = -span; row <= span; row++) {
    for (let column = -span; column <= span; column++) {
      const [x, y] = middle(column, row);
      const place = nearest(shifted([x, y], base), size);
      const spot = centre(place);
      if (spot.x <= 0 || spot.y <= 0 || spot.x >= columns || spot.y >= rows) continue;
      if (!covers(place)) continue;
      const ring = corners.map(([dx, dy]) => `${x + dx},${y + dy}`);
      for (const [n, from] of ring.entries()) {
        const to = ring[(n + 1) % ring.length];
        // An edge that a covered neighbour has too is inside the region.
        if (!edges.get(to)?.delete(from)) edges.set(from, (edges.get(from) ?? new Set()).add(to));
      }
    }
  }
  return loopsOf(edges).map((loop) =>
    loop.map((corner) => shifted(corner.split(",").map(Number), centre(base))),
  );
}

/**
 * As far in each direction as the middle of something can be, and be covered.
 * @param {Region} region
 * @param {number} span
 */
function alongRays({ at, size = 1, covers }, span) {
  const origin = centre(at);
  return Array.from({ length: RAYS }, (_, n) => {
    const angle = (2 * Math.PI * n) / RAYS;
    /** @param {number} far */
    const out = (far) => ({
      x: origin.x + Math.cos(angle) * far,
      y: origin.y + Math.sin(angle) * far,
    });
    let inside = 0;
    for (let halving = 1; halving <= HALVINGS; halving++) {
      const far = inside + span / 2 ** halving;
      const { x, y } = out(far);
      if (covers(nearest({ x: x - size / 2, y: y - size / 2 }, size))) inside = far;
    }
    return out(inside);
  });
}

/**
 * Closed loops, in squares. What has its middle inside them is covered.
 * @param {Region} region
 * @returns {Point[][]}
 */
export function outlineOf(region) {
  const { kind, per_square, columns, rows } = view.scene;
  const squares = Math.min(region.radius / per_square, columns + rows) + (region.at.size ?? 1);
  return kind === "gridless" || squares > MOST_SQUARES
    ? [alongRays(region, squares)]
    : roundCells(region, isHex() ? "hex" : "square", Math.ceil(squares / HEX_ROW));
}

/** @param {Region} region @param {import("konva/lib/Shape").ShapeConfig} look */
export function outlined(region, look) {
  const loops = outlineOf(region).map((loop) => loop.map(pixels).map(({ x, y }) => `${x} ${y}`));
  const data = loops.map((loop) => `M${loop.join("L")}Z`).join("");
  return new Konva.Path({ lineJoin: "round", ...look, data });
}
