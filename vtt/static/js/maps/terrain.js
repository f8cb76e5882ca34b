// The GM's tool that paints the ground, with the kinds that this scene has.
import { element, getElement } from "../dom.js";
import { iconElement } from "../icons.js";
import { on, store } from "../store.js";
import { brushTool } from "./brushes.js";
import { edit, tools } from "./tools.js";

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

tools.terrain = ({ kind, ...options }) => {
  const stroke = store.terrains.find(({ key }) => key === kind)?.colour ?? "#fffaf0";
  return brushTool(options, (fields) => edit("paint_terrain", { kind, ...fields }), { stroke });
};
