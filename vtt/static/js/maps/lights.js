// The GM's tool for lights: a click places or picks one, and a drag sizes a new one or moves it.
import { activeTool, container, layers, visible } from "../board/canvas.js";
import { CELL, pixels } from "../board/grid.js";
import { mapData } from "../board/map-data.js";
import { $$, delegate, getElement } from "../dom.js";
import { announce } from "../notices.js";
import { lastOf } from "../required.js";
import { on, store } from "../store.js";
import { edit, GUIDE, pairs, tools } from "./tools.js";

const HANDLE_PIXELS = 11;
const [LEAST_RADIUS, MOST_RADIUS] = [0.5, 100];
const fields = {
  radius: getElement("input#light-radius"),
  colour: getElement("input#light-colour"),
  baked: getElement("input#light-baked"),
};
const markers = new Konva.Group();
layers.overlay.add(markers);
let [picked, isMoving] = ["", false];

const lights = () => mapData.map?.lights ?? {};
/** @param {Point} a @param {Point} b */
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} point */
function lightAt(point) {
  const reach = Math.max(1.5 * HANDLE_PIXELS * visible().pixel, 0.36);
  const near = Object.entries(lights()).filter(([, light]) => gap(light, point) < reach);
  return near.sort(([, a], [, b]) => gap(a, point) - gap(b, point))[0]?.[0];
}

/** @param {Point} point @param {number} radius */
const ring = (point, radius) =>
  new Konva.Circle({ ...pixels(point), radius: radius * CELL, ...GUIDE, dash: [8, 8] });

function draw() {
  markers.destroyChildren();
  if (activeTool.name !== "light") [picked, isMoving] = ["", false];
  const chosen = lights()[picked];
  for (const each of $$("[data-light]")) each.hidden = !chosen;
  getElement("#light-switch").textContent = chosen?.on ? "Switch off" : "Switch on";
  getElement("#light-is-bright").hidden = store.scene?.lighting !== "bright";
  for (const light of activeTool.name === "light" ? Object.values(lights()) : []) {
    const look = { stroke: light.on ? "#2b1d08" : light.colour, strokeWidth: 3 };
    const handle = new Konva.Circle({ ...pixels(light), radius: CELL * 0.26, ...look });
    markers.add(handle.fill(light.on ? light.colour : "#2b1d08").strokeScaleEnabled(false));
  }
  if (chosen) markers.add(ring(chosen, chosen.radius), ring(chosen, 0.4).dash([]));
  layers.overlay.batchDraw();
}

/** @param {string} key */
function pick(key) {
  [picked, isMoving] = [key, false];
  const light = lights()[key];
  if (light) {
    fields.radius.value = String(light.radius);
    fields.colour.value = light.colour;
    fields.baked.checked = light.baked;
    announce(`A light of ${light.radius} squares, ${light.on ? "on" : "off"}`);
  }
  draw();
}

/** @param {Point} point */
function placeOf(point) {
  const [[x, y]] = pairs([point]);
  return { x, y };
}

const look = () => ({
  radius: fields.radius.value.trim().replace(",", "."),
  colour: fields.colour.value,
  baked: fields.baked.checked,
});

/** @param {Point[]} points */
function dragged(points) {
  const [from, to] = [points[0], lastOf(points)];
  const length = Math.min(Math.round(gap(from, to) * 2) / 2, MOST_RADIUS);
  return { from, to, key: isMoving ? picked : lightAt(from), length };
}

tools.light = () => ({
  clicks: true,
  preview(points) {
    const { from, to, key, length } = dragged(points);
    return key ? ring(to, lights()[key]?.radius ?? 0) : ring(from, length);
  },
  use(points) {
    const { from, to, key, length } = dragged(points);
    if (key && (isMoving || gap(from, to) > 0.2)) edit("set_light", { light: key, ...placeOf(to) });
    if (key) return pick(key);
    if (picked && !length) return pick("");
    const size = length > LEAST_RADIUS ? { radius: length } : {};
    edit("add_light", { ...placeOf(from), ...look(), ...size });
    pick("");
  },
});

const remove = () => lights()[picked] && edit("remove_light", { light: picked });

delegate("change", "[data-options=light]", () => {
  if (lights()[picked]) edit("set_light", { light: picked, ...look() });
});
delegate("click", "#light-switch", () => {
  edit("set_light", { light: picked, on: !lights()[picked]?.on });
});
delegate("click", "#light-move", () => {
  isMoving = true;
  announce("Pick its new place.");
  container.focus();
});
delegate("click", "#light-remove", remove);
container.addEventListener("keydown", ({ key }) => key === "Delete" && remove());
on(["tool", "map-data"], draw);
