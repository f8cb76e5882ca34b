// The map of the scene on show: whole for a GM, and for anyone else as far as it is known.
import { emit, on } from "../store.js";
import { fetchData, view } from "./view.js";

/** `map` is what to draw and `known` what the players have. Each is null until it has come. */
export const chart = { map: null, known: null };

const wanted = { map: null, known: null };
let showing = null;

async function want(name, path, version = path) {
  if (wanted[name] === version) return;
  wanted[name] = version;
  const isWanted = () => wanted[name] === version;
  const drawn = path && (await fetchData(path, isWanted));
  if (!isWanted()) return;
  const picture = `art/picture/${drawn?.backdrop?.picture}/`;
  chart[name] = drawn && { ...drawn, tiles: name === "map" ? picture : path };
  if (!view.scene.plan) chart.map = chart.known;
  emit("chart");
}

function follow() {
  const { id, plan, chart: key } = view.scene;
  if (showing !== `${id} ${Boolean(plan)}`) {
    showing = `${id} ${Boolean(plan)}`;
    chart.map = chart.known = wanted.map = wanted.known = null;
    emit("chart");
  }
  if (plan) want("map", `scene/${id}/plan/`, plan);
  want("known", key ? `art/chart/${key}/` : null);
}

on("frame", follow);
on("view", follow);

export function outline(lines, { closed = true } = {}) {
  const path = new Path2D();
  for (const line of lines) {
    for (const [n, [x, y]] of line.entries()) path[n ? "lineTo" : "moveTo"](x, y);
    if (closed) path.closePath();
  }
  return path;
}

const probe = new OffscreenCanvas(1, 1).getContext("2d");

/** Remember what a function makes of each version of the map. */
export function derived(make) {
  const made = new WeakMap();
  return (map) => {
    if (!made.has(map)) made.set(map, make(map));
    return made.get(map);
  };
}

export const clearing = derived(({ clear }) => outline(clear.flat()));

export const isClear = (map, { x, y }) =>
  !map.clear || probe.isPointInPath(clearing(map), x, y, "evenodd");

/** Walls and shut doors, each as its two ends. */
export const barriers = derived(({ walls, doors }) => [
  ...walls.flatMap((line) => line.slice(1).map((end, n) => [line[n], end])),
  ...Object.values(doors).flatMap(({ start, end, open }) => (open ? [] : [[start, end]])),
]);

export const middleOf = ({ start, end }) => ({
  x: (start[0] + end[0]) / 2,
  y: (start[1] + end[1]) / 2,
});
