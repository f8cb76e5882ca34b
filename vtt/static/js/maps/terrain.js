// The GM's tool that paints the ground, with the kinds that this scene has.
import { stage } from "../board/canvas.js";
import { CELL } from "../board/grid.js";
import { element, getElement } from "../dom.js";
import { iconElement } from "../icons.js";
import { on, store } from "../store.js";
import { box, edit, line, pairs, shape, tools } from "./tools.js";

const palette = getElement("#terrain-kinds");
const hint = getElement("#terrain-hint");

/** @param {Terrain} kind @param {number} place */
function choice({ key, label, colour, icon }, place) {
  const radio = element("input", { type: "radio", name: "kind", value: key, checked: !place });
  const pill = element("label", { className: "pill" });
  pill.style.setProperty("--terrain", colour);
  pill.append(radio, ...(icon ? [iconElement(icon)] : []), ` ${label}`);
  return pill;
}

let listed = "";

on("tool", () => {
  const keys = store.terrains.map(({ key }) => key).join();
  if (keys !== listed) palette.replaceChildren(...store.terrains.map(choice));
  listed = keys;
  const chosen = new FormData(getElement("form[data-options=terrain]")).get("kind");
  const kind = store.terrains.find(({ key }) => key === chosen);
  hint.textContent = kind?.hint ?? "Drag over the board.";
});

tools.terrain = ({ kind, brush, radius }) => {
  const stroke = store.terrains.find(({ key }) => key === kind)?.colour ?? "#fffaf0";
  /** @param {(points: Point[]) => Point[]} corners @returns {Tool} */
  const outlined = (corners) => ({
    preview: (points) => shape(corners(points)),
    use: (points) =>
      edit("paint_terrain", { kind, brush: "outline", points: pairs(corners(points)) }),
  });
  const strokeWidth = 2 * Number(radius) * CELL * stage.scaleX();
  /** @type {Record<string, Tool>} */
  const brushes = {
    box: outlined(box),
    lasso: outlined((points) => points),
    brush: {
      clicks: true,
      preview: (points) => line([points[0], ...points], { stroke, strokeWidth, opacity: 0.45 }),
      use: (points) => edit("paint_terrain", { kind, points: pairs(points), radius }),
    },
  };
  return brushes[brush];
};
