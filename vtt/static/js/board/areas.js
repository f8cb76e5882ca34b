// What an area catches. A circle is the rules' own `Scene.covers`; a cone or a line is part of one.
import { centre, distance, nearest, pathLength, SLACK } from "./grid.js";
import { hasClearLine } from "./sight.js";
import { view } from "./view.js";

/** Half of a cone's angle, and half of a line's width in squares. */
const [SPREAD, HALF_WIDTH] = [Math.PI / 6, 0.5];
/** The middle of a hex is stored rounded, so one on the edge of a cone may be a hair outside it. */
const HAIR = 1e-3;

/**
 * By form, whether it takes in a point that lies so far along its axis and so far to one side.
 * @type {Record<string, (along: number, aside: number) => boolean>}
 */
const FORMS = {
  cone: (along, aside) => along > HAIR && aside <= along * Math.tan(SPREAD) + HAIR,
  line: (along, aside) => along > HAIR && aside <= HALF_WIDTH + HAIR,
};

/**
 * The single squares that something takes up. Without a grid, they overlap to fill its disc.
 * @param {Place} thing
 * @returns {Place[]}
 */
function squaresOf(thing) {
  const { x, y, size = 1, height } = thing;
  const bulk = (size - 1) / 2;
  if (!bulk) return [thing];
  const span = Array.from({ length: 4 * size + 1 }, (_, n) => n / 2 - size + bulk);
  const near = span.flatMap((dx) => span.map((dy) => nearest({ x: x + dx, y: y + dy })));
  return near
    .map((square) => ({ ...square, height }))
    .filter((square) => distance(square, thing) <= SLACK);
}

/**
 * @param {Place} at
 * @param {number} radius In the game's unit.
 * @returns {Region}
 */
export const circle = (at, radius) => ({
  at,
  radius,
  covers: (thing) => distance(at, thing) <= radius + SLACK && hasClearLine(at, thing),
});

/** @param {Area} area */
export const ofRules = ({ at: [x, y], radius }) => circle({ x, y }, radius);

/**
 * An area that reaches from one square as far as another, by the ruler.
 * @param {string} form
 * @param {Place} at
 * @param {Place} to
 * @returns {Region}
 */
export function aimed(form, at, to) {
  const whole = circle(at, distance(at, to));
  if (form === "circle") return whole;
  const heading = Math.atan2(to.y - at.y, to.x - at.x);
  const [origin, cos, sin] = [centre(at), Math.cos(heading), Math.sin(heading)];
  /** @param {Place} square */
  const takesIn = (square) => {
    const [dx, dy] = [centre(square).x - origin.x, centre(square).y - origin.y];
    const inForm = FORMS[form](dx * cos + dy * sin, Math.abs(dy * cos - dx * sin));
    return inForm && distance(at, square) <= whole.radius + SLACK;
  };
  return { ...whole, covers: (thing) => squaresOf(thing).some(takesIn) && whole.covers(thing) };
}

/**
 * Where a walk of this length could end, if nothing were in the way.
 * @param {Place} walker
 * @param {number} radius
 * @returns {Region}
 */
export const walkable = (walker, radius) => ({
  at: walker,
  radius,
  size: walker.size,
  covers: (place) => pathLength([walker, place]) <= radius + SLACK,
});

/** @param {Region} region */
export const caughtIn = (region) => [...view.tokens.values()].filter(region.covers);
