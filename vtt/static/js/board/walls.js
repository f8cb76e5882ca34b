// Walls, doors, windows and drawings.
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
const GLASS = "#8fd8f0";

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

const lowWallPath = derived(({ low_walls = [] }) => outline(low_walls, { closed: false }));

/**
 * A row of stones, which shows over a picture too, since the players need to know that it counts.
 * @param {CanvasRenderingContext2D} context
 * @param {SceneMap} map
 */
function drawLowWalls(context, map) {
  context.save();
  context.setLineDash([0.1, 0.2333]);
  context.lineDashOffset = -0.1167;
  edged(context, lowWallPath(map), activeTool.name === "walls" ? EDITED : STONE, 0.13);
  context.restore();
}

/**
 * A picture shows its own walls, so ours are drawn over one only while they are being edited.
 * @param {CanvasRenderingContext2D} context
 * @param {SceneMap} map
 */
export function drawWalls(context, map) {
  drawLowWalls(context, map);
  if (activeTool.name !== "walls") {
    if (!map.backdrop) edged(context, wallPath(map), STONE, 0.13);
    return;
  }
  edged(context, wallPath(map), EDITED, 0.06);
  context.fillStyle = INKS.white;
  for (const [x, y] of [...barriers(map), ...(map.low_walls ?? [])].flat())
    context.fillRect(x - 0.05, y - 0.05, 0.1, 0.1);
}

/** On a handle a fifth of a square across: a door ajar, a shut one, a padlock, or a window. */
const DOOR_ICONS = {
  open: new Path2D("M-.08 .11V-.11H.08V.11M-.08-.11L.01-.06V.15L-.08 .11"),
  shut: new Path2D("M-.08 .11V-.11H.08V.11ZM.03 .01h.005"),
  window: new Path2D("M-.1-.1H.1V.1H-.1ZM0-.1V.1M-.1 0H.1"),
  openWindow: new Path2D("M-.1-.1H.1V.1H-.1ZM-.1-.1L-.04-.05V.05L-.1 .1M.1-.1L.04-.05V.05L.1 .1"),
  locked: new Path2D("M-.09-.01H.09V.11H-.09ZM-.055-.01V-.06a.055 .055 0 0 1 .11 0V-.01"),
};

/** @param {DoorData} door */
function iconOf({ locked, open, window }) {
  if (locked) return DOOR_ICONS.locked;
  if (window) return open ? DOOR_ICONS.openWindow : DOOR_ICONS.window;
  return open ? DOOR_ICONS.open : DOOR_ICONS.shut;
}

/** @param {CanvasRenderingContext2D} context @param {SceneMap} map */
export function drawDoors(context, { doors }) {
  const watched = new Set([...view.tokens.values()].map((token) => token.watching_door));
  for (const [id, door] of Object.entries(doors)) {
    const tint = door.secret ? SECRET : door.window ? GLASS : WOOD;
    const leaf = outline([[door.start, door.end]], { closed: false });
    context.save();
    if (door.open) {
      context.setLineDash([0.04, 0.12]);
      Object.assign(context, { strokeStyle: tint, lineWidth: 0.05 }).stroke(leaf);
      context.setLineDash([]);
    } else {
      edged(context, leaf, tint, 0.12);
      if (door.window) Object.assign(context, { strokeStyle: DARK, lineWidth: 0.025 }).stroke(leaf);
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
    context.stroke(iconOf(door));
    context.restore();
  }
}
