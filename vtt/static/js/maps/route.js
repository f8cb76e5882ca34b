// Plotting the party's route: a tap leads it on to a hex, and a drag through each hex on the way.
import { activeTool } from "../board/canvas.js";
import { centre, HEX_ROW, snap, turned } from "../board/grid.js";
import { view } from "../board/view.js";
import { delegate, getElement } from "../dom.js";
import { lastOf, required } from "../required.js";
import { on, page, store } from "../store.js";
import { edit, line, setTool, tools } from "./tools.js";

const MOST_HEXES = 300;
const bar = getElement("#journey");

/** @param {Point[]} points */
const hexesUnder = (points) =>
  points
    .map(({ x, y }) => snap({ x: x - 0.5, y: y - 0.5 }))
    .filter(({ x, y }, n, all) => x !== all[n - 1]?.x || y !== all[n - 1]?.y)
    .slice(0, MOST_HEXES);

/** @param {Fields} fields */
function plot(fields) {
  const character = store.mine.find((id) => view.tokens.get(id)?.side === "party");
  edit("plot_route", page.isGm ? fields : { character, ...fields });
}

/**
 * From the end of the route, hex by hex. Across their lines it zigzags, and so keeps its course.
 * @param {Point | null} cursor
 * @param {Pair} direction
 */
function steer(cursor, [dx, dy]) {
  const { at, route } = required(view.scene.journey);
  const [x, y] = lastOf([at, ...route]);
  const [from, way] = [
    turned(cursor ? hexesUnder([cursor])[0] : { x, y }),
    turned({ x: dx, y: dy }),
  ];
  const aside = way.y && (Math.round(from.y / HEX_ROW) % 2 ? -0.5 : 0.5);
  return centre(snap(turned({ x: from.x + way.x + aside, y: from.y + way.y * HEX_ROW })));
}

tools.route = () => ({
  clicks: true,
  steer,
  preview: (points) => line(hexesUnder(points).map(centre), { strokeWidth: 4 }),
  use: (points) => plot({ through: hexesUnder(points).map(({ x, y }) => [x, y]) }),
});

function follow() {
  const journey = view.hasScene ? view.scene.journey : null;
  const isPlotting = activeTool.name === "route";
  bar.hidden = !journey;
  if (isPlotting && !journey) return setTool(null);
  const [words, summary] = [journey?.summary || "No route yet.", getElement("output", bar)];
  if (summary.textContent !== words) summary.textContent = words;
  getElement("#plot-route").hidden = isPlotting;
}

on(["frame", "view", "tool"], follow);
delegate("click", "#clear-route", () => plot({ afresh: true }));
