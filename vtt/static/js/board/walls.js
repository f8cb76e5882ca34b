// Walls, doors and drawings.
import { activeTool, colour } from "./canvas.js";
import { barriers, derived, middleOf, outline } from "./map-data.js";
import { view } from "./view.js";

/** @type {Record<string, string>} */
export const INKS = {
  red: "#ff5a4f",
  gold: "#ffd24a",
  green: "#5fdc7c",
  blue: "#5db8ff",
  white: "#fffaf0",
};
const [DARK, STONE, WOOD, SECRET, EDITED] = ["#17131b", "#b9b0a0", "#d99a45", "#b98cff", "#ff8a3d"];

const wallPath = derived(({ walls }) => outline(walls, { closed: false }));

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {string} strokeStyle
 * @param {number} lineWidth
 */
function edged(context, path, strokeStyle, lineWidth) {
  Object.assign(context, { strokeStyle: DARK, lineWidth: lineWidth * 1.3 + 0.04 }).stroke(path);
  Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
}

/** @param {CanvasRenderingContext2D} context @param {SceneMap} map */
export function drawInk(context, { ink }) {
  for (const { colour, lines } of ink) {
    edged(context, outline(lines, { closed: false }), INKS[colour], 0.07);
  }
}

/**
 * A picture shows its own walls, so ours are drawn over one only while they are being edited.
 * @param {CanvasRenderingContext2D} context
 * @param {SceneMap} map
 */
export function drawWalls(context, map) {
  if (activeTool.name !== "walls") {
    if (!map.backdrop) edged(context, wallPath(map), STONE, 0.13);
    return;
  }
  edged(context, wallPath(map), EDITED, 0.06);
  context.fillStyle = INKS.white;
  for (const [x, y] of barriers(map).flat()) context.fillRect(x - 0.05, y - 0.05, 0.1, 0.1);
}

/** On a handle a fifth of a square across: a door ajar, a shut one, or a padlock. */
const DOOR_ICONS = {
  open: new Path2D("M-.08 .11V-.11H.08V.11M-.08-.11L.01-.06V.15L-.08 .11"),
  shut: new Path2D("M-.08 .11V-.11H.08V.11ZM.03 .01h.005"),
  locked: new Path2D("M-.09-.01H.09V.11H-.09ZM-.055-.01V-.06a.055 .055 0 0 1 .11 0V-.01"),
};

/** @param {CanvasRenderingContext2D} context @param {SceneMap} map */
export function drawDoors(context, { doors }) {
  const watched = new Set([...view.tokens.values()].map((token) => token.watching_door));
  for (const [id, door] of Object.entries(doors)) {
    const tint = door.secret ? SECRET : WOOD;
    const leaf = outline([[door.start, door.end]], { closed: false });
    context.save();
    if (door.open) {
      context.setLineDash([0.04, 0.12]);
      Object.assign(context, { strokeStyle: tint, lineWidth: 0.05 }).stroke(leaf);
      context.setLineDash([]);
    } else {
      edged(context, leaf, tint, 0.12);
    }
    const { x, y } = middleOf(door);
    context.translate(x, y);
    const handle = new Path2D();
    handle.arc(0, 0, 0.21, 0, 7);
    if (watched.has(id)) {
      Object.assign(context, { strokeStyle: colour("interrupt"), lineWidth: 0.22 }).stroke(handle);
    }
    Object.assign(context, { fillStyle: DARK, strokeStyle: tint, lineWidth: 0.03 }).fill(handle);
    context.stroke(handle);
    context.stroke(DOOR_ICONS[door.locked ? "locked" : door.open ? "open" : "shut"]);
    context.restore();
  }
}
