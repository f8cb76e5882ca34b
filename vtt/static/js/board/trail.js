// A planned path, with its length.

import { lastOf } from "../required.js";
import { colour } from "./canvas.js";
import { centre, pathLength, pixels, SLACK, showDistance } from "./grid.js";
import { tag } from "./tags.js";
import { goingOver } from "./terrain.js";
import { view } from "./view.js";

/**
 * Its length, and what the ground makes of that.
 * @param {Place[]} places
 */
export function measure(places, length = pathLength(places)) {
  const { toll, crossed, steps } = goingOver(places);
  const cost = length + (["mi", "km"].includes(view.scene.unit) ? 0 : toll);
  const over = crossed.length > 2 ? "mixed ground" : crossed.join(" and ").toLowerCase();
  return {
    cost,
    // A lone step needs no more than its length.
    needs: steps === 1 ? Math.min(cost, length) : cost,
    ground: over && ` (${cost === length ? over : `${showDistance(length)}, with ${over}`})`,
  };
}

/** @param {Place[]} places @param {number | null} reach */
export function trail(places, reach = null, length = pathLength(places)) {
  const { cost, needs, ground } = measure(places, length);
  const tone = reach !== null && needs > reach + SLACK ? "bad" : "accent";
  const points = places.map((place) => pixels(centre(place)));
  const end = lastOf(points);
  const words = showDistance(cost) + (reach === null ? "" : ` of ${showDistance(reach)}`) + ground;
  return new Konva.Group().add(
    new Konva.Arrow({
      points: points.flatMap(({ x, y }) => [x, y]),
      stroke: colour(tone),
      fill: colour(tone),
      strokeWidth: 4,
      dash: [10, 7],
      lineJoin: "round",
      shadowColor: colour("bg"),
      shadowBlur: 4,
    }),
    tag(words, { fill: tone, ink: "bg", fontSize: 17 }).position({ x: end.x, y: end.y - 58 }),
  );
}
