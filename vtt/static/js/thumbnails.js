// Fills in each `<img class="thumbnail" data-scene>`, and keeps it up to date.
import { $$, element } from "./dom.js";
import { on, page, store } from "./store.js";

/** A wall that is being drawn or a walk through the fog is fetched once, when it is over. */
const SETTLE_MS = 1500;
const KEY = `interject-thumbnails-${page.seat}`;

/**
 * By scene, the version of its map when this browser last showed it. A thumbnail is cached by that.
 * @type {Map<string, string>}
 */
const versions = new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
/** @type {Map<string, number>} */
const timers = new Map();

/** A redraw keeps it, and so does not fetch it again. @param {string} scene */
export function thumbnail(scene) {
  const properties = { id: `tab-thumbnail-${scene}`, className: "thumbnail", alt: "" };
  const image = element("img", { ...properties, loading: "lazy" });
  Object.assign(image.dataset, { scene, keep: "" });
  return image;
}

/** @param {string} scene @param {string} version */
function note(scene, version) {
  versions.set(scene, version);
  localStorage.setItem(KEY, JSON.stringify([...versions].filter(([id]) => id in store.scenes)));
}

function fillIn() {
  for (const image of $$("img.thumbnail[data-scene]")) {
    const { scene = "" } = image.dataset;
    const source = `${page.base}scene/${scene}/thumbnail/?v=${versions.get(scene) ?? ""}`;
    if (image.getAttribute("src") !== source) image.src = source;
  }
}

on("filled", fillIn);
// No frame tells of a change to a map that is not shown, so the list of scenes asks afresh.
on("opened", ({ pane }) => {
  for (const { dataset } of $$("img.thumbnail[data-scene]", pane)) {
    if (dataset.scene !== store.scene?.id) note(dataset.scene, String(Date.now()));
  }
  fillIn();
});
on("frame", ({ data }) => {
  if (!data.scene || !store.scene) return;
  const { id, map_version, explored } = store.scene;
  const settle = () => {
    note(id, map_version || explored);
    fillIn();
  };
  clearTimeout(timers.get(id));
  timers.set(id, setTimeout(settle, SETTLE_MS));
  if (!versions.has(id)) settle();
});
