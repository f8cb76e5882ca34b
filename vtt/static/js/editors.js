// Scripts that only an open pane or a GM's tool needs. Each is fetched when that is first opened.
import { toast } from "./notices.js";
import { page } from "./store.js";

/** @typedef {"drawer" | "journal" | "tools"} Place */

/** @type {Record<Place, () => Promise<unknown>[]>} */
const IMPORTS = {
  drawer: () => [
    import("./icon-picker.js"),
    import("./jobs.js"),
    import("./library/compendium.js"),
    import("./library/dragging.js"),
    import("./library/library.js"),
    import("./maps/uploads.js"),
    import("./reorder.js"),
    import("./scripts.js"),
    ...(page.isGm ? [import("./gm-drawers.js")] : []),
  ],
  journal: () => [import("./journal/uploads.js")],
  tools: () => [
    import("./icon-picker.js"),
    import("./maps/building.js"),
    import("./maps/lights.js"),
    import("./maps/terrain.js"),
    import("./maps/things.js"),
  ],
};

/** @type {Set<string>} */
const tried = new Set();

/** @param {string} id @returns {id is Place} */
export const lacksEditors = (id) => id in IMPORTS && !tried.has(id);

/**
 * Call it only while the server answers: a browser does not try a module again that once failed.
 * @param {Place} place
 */
export async function loadEditors(place) {
  const results = await Promise.allSettled(IMPORTS[place]());
  tried.add(place);
  for (const result of results.filter((each) => each.status === "rejected")) {
    reportError(result.reason);
    toast("Part of this page did not load. Reload it.");
  }
}
