// Fills in each `<img class="thumbnail" data-scene>`, and keeps it up to date.
import { $$, element } from "./dom.js";
import { on, page, store } from "./store.js";

/** A wall that is being drawn or a walk through the fog is fetched once, when it is over. */
const SETTLE_MS = 1500;

/**
 * By scene, the version of its map when this screen last showed it.
 * @type {Map<string, string>}
 */
const versions = new Map();
/** @type {Map<string, number>} */
const timers = new Map();

/** A redraw keeps it, and so does not fetch it again. @param {string} scene */
export function thumbnail(scene) {
  const properties = { id: `tab-thumbnail-${scene}`, className: "thumbnail", alt: "" };
  const image = element("img", { ...properties, loading: "lazy" });
  Object.assign(image.dataset, { scene, keep: "" });
  return image;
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
    if (dataset.scene !== store.scene?.id) versions.set(dataset.scene, String(Date.now()));
  }
  fillIn();
});
on("frame", ({ data }) => {
  if (!data.scene || !store.scene) return;
  const { id, map_version, explored } = store.scene;
  const settle = () => {
    versions.set(id, map_version || explored);
    fillIn();
  };
  clearTimeout(timers.get(id));
  if (versions.has(id)) timers.set(id, setTimeout(settle, SETTLE_MS));
  else settle();
});
