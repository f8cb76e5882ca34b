// A planned path, with its length.

import { lastOf } from "../required.js";
import { colour } from "./canvas.js";
import { centre, pathLength, pixels, SLACK, showDistance } from "./grid.js";
import { tag } from "./tags.js";

/** @param {Place[]} places @param {number | null} reach */
export function trail(places, reach = null, length = pathLength(places)) {
  const tone = reach !== null && length > reach + SLACK ? "bad" : "accent";
  const points = places.map((place) => pixels(centre(place)));
  const end = lastOf(points);
  const words = showDistance(length) + (reach === null ? "" : ` of ${showDistance(reach)}`);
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
