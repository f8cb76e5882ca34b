// Plotting the party's route: a tap leads it on to a hex, and a drag through each hex on the way.
import { activeTool } from "../board/canvas.js";
import { centre, snap } from "../board/grid.js";
import { view } from "../board/view.js";
import { delegate, getElement } from "../dom.js";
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

tools.route = () => ({
  clicks: true,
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
