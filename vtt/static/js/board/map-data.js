// The map of the scene on show: whole for a GM, and for anyone else as far as it is known.
import { fetchData } from "../fetching.js";
import { required } from "../required.js";
import { emit, on } from "../store.js";
import { view } from "./view.js";

/**
 * `map` is what to draw and `known` what the players have. Each is null until it has come.
 * @type {{ map: SceneMap | null, known: SceneMap | null }}
 */
export const mapData = { map: null, known: null };

/** @type {{ map: string | null, known: string | null }} */
const wanted = { map: null, known: null };
/** @type {string | null} */
let showing = null;

/** @param {"map" | "known"} name @param {string | null} path @param {string | null} version */
async function want(name, path, version = path) {
  if (wanted[name] === version) return;
  wanted[name] = version;
  const isWanted = () => wanted[name] === version;
  /** @type {DrawnMap | null} */
  const drawn = path ? await fetchData(path, isWanted) : null;
  if (!isWanted()) return;
  const picture = `art/picture/${drawn?.backdrop?.picture}/`;
  mapData[name] = drawn && path ? { ...drawn, tiles: name === "map" ? picture : path } : null;
  if (!view.isWhole) mapData.map = mapData.known;
  emit("map-data");
}

/**
 * One that came with a GM's preview. The fog is drawn over the whole picture.
 * @param {DrawnMap} drawn
 */
function showOwnMap(drawn) {
  wanted.known = null;
  mapData.map = mapData.known = { ...drawn, tiles: `art/picture/${drawn.backdrop?.picture}/` };
  emit("map-data");
}

function follow() {
  const { id, map_version, explored } = view.scene;
  if (showing !== `${id} ${view.isWhole}`) {
    showing = `${id} ${view.isWhole}`;
    mapData.map = mapData.known = wanted.map = wanted.known = null;
    emit("map-data");
  }
  if (view.isWhole) want("map", `scene/${id}/map/`, `${id} ${map_version}`);
  if (view.ownMap) showOwnMap(view.ownMap);
  else want("known", explored ? `art/explored/${explored}/` : null);
}

on("frame", follow);
on("view", follow);

/** @param {Line[]} lines */
export function outline(lines, { closed = true } = {}) {
  const path = new Path2D();
  for (const line of lines) {
    for (const [n, [x, y]] of line.entries()) path[n ? "lineTo" : "moveTo"](x, y);
    if (closed) path.closePath();
  }
  return path;
}

const probe = required(new OffscreenCanvas(1, 1).getContext("2d"));

/**
 * Remember what a function makes of each version of the map.
 * @template Made
 * @param {(map: SceneMap) => Made} make
 * @returns {(map: SceneMap) => Made}
 */
export function derived(make) {
  const made = new WeakMap();
  return (map) => {
    if (!made.has(map)) made.set(map, make(map));
    return made.get(map);
  };
}

export const clearing = derived(({ clear }) => outline(required(clear).flat()));

/** @param {Path2D} path @param {Point} point */
export const encloses = (path, { x, y }) => probe.isPointInPath(path, x, y, "evenodd");

/** @param {SceneMap} map @param {Point} point */
export const isClear = (map, point) => !map.clear || encloses(clearing(map), point);

/** What stops sight and light: walls and shut doors, each as its two ends. */
export const barriers = derived(({ walls, doors }) => [
  ...walls.flatMap((line) => line.slice(1).map((end, n) => [line[n], end])),
  ...Object.values(doors).flatMap(({ start, end, open, window, secret }) =>
    open || (window && !secret) ? [] : [[start, end]],
  ),
]);

/** @param {DoorData} door */
export const middleOf = ({ start, end }) => ({
  x: (start[0] + end[0]) / 2,
  y: (start[1] + end[1]) / 2,
});
