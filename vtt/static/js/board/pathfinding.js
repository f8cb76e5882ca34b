// Finds a way round the walls and bad ground that this screen knows of, and so betrays no others.

import { lastOf, required } from "../required.js";
import { centre, neighbours, squaresApart, stepsBetween } from "./grid.js";
import { isClear, mapData } from "./map-data.js";
import { hasClearLine, isPassable } from "./sight.js";
import { terrainUnder } from "./terrain.js";
import { view } from "./view.js";

const MOST_TRIED = 2500;
/** A way is chosen as if a step on such ground were so many, as in rules/engine/paths.py. */
const SHUNNED = 5;
/** Of two ways that cost the same, this favours the one that looks shorter. */
const STRAIGHTNESS = 0.01;
/** In squares, with room for a diagonal that is measured exactly. */
const BESIDE = 1.5;

/** @typedef {{ place: Place, cost: number, estimate: number, previous?: SearchNode }} SearchNode */

/** @param {Point} a @param {Point} b */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Place} from @param {Place} to */
const isStraight = (from, to) =>
  stepsBetween(from, to).every((step, n, steps) => isPassable(steps[n - 1] ?? from, step));

/** @param {Place} mover @param {Place} a @param {Place} b */
function effort({ height }, a, b) {
  const { cost = 1, shunned } = terrainUnder({ ...b, height });
  return squaresApart({ x: a.x, y: a.y }, { x: b.x, y: b.y }) * cost * (shunned ? SHUNNED : 1);
}

/** @param {Place} place */
function isEasy(place) {
  const { cost = 1, shunned } = terrainUnder(place);
  return cost <= 1 && !shunned;
}

/** @param {Place[]} steps The mover's place comes first. */
const effortOf = (steps) =>
  steps.slice(1).reduce((sum, step, n) => sum + effort(steps[0], steps[n], step), 0);

/** @param {SearchNode | undefined} node @returns {Place[]} */
function stepsTo(node) {
  return node ? [...stepsTo(node.previous), node.place] : [];
}

/** @param {Place[]} steps */
function turnings(steps) {
  /** @param {Point} a @param {Point} b @param {Point | undefined} c */
  const bends = (a, b, c) => !c || Math.hypot(a.x + c.x - 2 * b.x, a.y + c.y - 2 * b.y) > 0.01;
  return steps.filter((step, n) => n && bends(steps[n - 1], step, steps[n + 1]));
}

/**
 * The start, then each step of a shortest known way towards the goal, until `arrived`.
 * @param {Place} from
 * @param {Place} goal
 * @param {(place: Place) => boolean} arrived
 * @param {(place: Place) => boolean} isFree
 */
function search(from, goal, arrived, isFree = () => true) {
  /** @param {Place} place */
  const isKnown = (place) => !mapData.map || view.isWhole || isClear(mapData.map, centre(place));
  /** @type {SearchNode[]} */
  const open = [{ place: from, cost: 0, estimate: 0 }];
  const done = new Set();
  while (open.length && done.size < MOST_TRIED) {
    const node = required(open.sort((a, b) => b.estimate - a.estimate).pop());
    const { place } = node;
    if (done.has(`${place.x},${place.y}`)) continue;
    done.add(`${place.x},${place.y}`);
    if (arrived(place)) return stepsTo(node);
    for (const next of neighbours(place)) {
      if (done.has(`${next.x},${next.y}`) || !isKnown(next) || !isFree(next)) continue;
      if (!isPassable(place, next)) continue;
      const cost = node.cost + effort(from, place, next) + STRAIGHTNESS * apart(place, next);
      const left = squaresApart({ x: next.x, y: next.y }, { x: goal.x, y: goal.y });
      open.push({
        place: next,
        cost,
        estimate: cost + left + STRAIGHTNESS * apart(next, goal),
        previous: node,
      });
    }
  }
  return null;
}

/**
 * Waypoints that end at the goal: straight there, unless a way round is needed or easier.
 * @param {Place} from
 * @param {Place} goal
 */
export function routeTo(from, goal) {
  if (!mapData.map) return [goal];
  const straight = isStraight(from, goal) ? [from, ...stepsBetween(from, goal)] : null;
  if (straight?.slice(1).every((step) => isEasy({ ...step, height: from.height }))) return [goal];
  const steps = search(from, goal, (place) => apart(place, goal) < 0.75 && isPassable(place, goal));
  if (!steps || (straight && effortOf(straight) <= effortOf([...steps, goal]))) return [goal];
  return turnings(apart(lastOf(steps), goal) ? [...steps, goal] : steps);
}

/**
 * The mover's place and each step to a free one beside the other, or null if no way is known.
 * @param {Token} mover
 * @param {Token} other
 */
export function stepsBeside(mover, other) {
  const others = [...view.tokens.values()].filter((token) => token !== mover);
  /** @param {Place} place */
  const occupants = (place) => others.filter((token) => squaresApart(place, token) <= 0.5);
  /** @param {Place} place */
  const isBeside = (place) => squaresApart(place, other) < BESIDE && hasClearLine(place, other);
  return search(
    mover,
    other,
    (place) => isBeside(place) && (place === mover || !occupants(place).length),
    (place) => occupants(place).every(({ down }) => down),
  );
}
