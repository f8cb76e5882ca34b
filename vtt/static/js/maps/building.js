// The GM's tools: walls and doors, fog, and lining up the grid.
import { activeTool, visible } from "../board/canvas.js";
import { doorAt, doors } from "../board/doors.js";
import { CELL, isHex, pixels } from "../board/grid.js";
import { barriers, mapData } from "../board/map-data.js";
import { delegate, getElement } from "../dom.js";
import { toast } from "../notices.js";
import { lastOf } from "../required.js";
import { on } from "../store.js";
import { brushTool } from "./brushes.js";
import { edit, GUIDE, line, pairs, setTool, tools } from "./tools.js";

const MAGNET_PIXELS = 12;

/** @param {Point} point */
function cornerNear({ x, y }) {
  const ends = mapData.map
    ? [...barriers(mapData.map), ...(mapData.map.low_walls ?? [])].flat()
    : [];
  const all = [...ends, ...doors().flatMap(({ start, end }) => [start, end])];
  /** @param {Pair} corner */
  const gap = ([cx, cy]) => Math.hypot(cx - x, cy - y);
  const near = all.filter((corner) => gap(corner) < MAGNET_PIXELS * visible().pixel);
  const [nearest] = near.sort((a, b) => gap(a) - gap(b));
  return nearest && { x: nearest[0], y: nearest[1] };
}

/**
 * A click on a door or a window.
 * @param {(door: Door) => void} change
 * @returns {Tool}
 */
const handling = (change) => ({
  clicks: true,
  use([point]) {
    const door = doorAt(point);
    if (door) change(door);
    else toast("Click the handle of a door or a window.");
  },
});

/** @param {"locked" | "secret"} flag */
const flagging = (flag) =>
  handling((door) => edit("set_door", { door: door.id, [flag]: !door[flag] }));

delegate("click", "#windows-to-doors", () => edit("windows_to_doors", {}));

on(["map-data", "tool"], () => {
  const [button, count] = [getElement("#windows-to-doors"), doors().filter((d) => d.window).length];
  button.hidden = count < 2;
  button.textContent = `Make all ${count} windows doors`;
});

tools.walls = ({ mode, snap }) => {
  /** @param {Point} point */
  const onGrid = ({ x, y }) => ({ x: Math.round(x * 2) / 2, y: Math.round(y * 2) / 2 });
  /** @param {Point} point */
  const settled = (point) => cornerNear(point) ?? (snap ? onGrid(point) : point);
  /** @param {Point[]} points */
  const ends = (points) => [settled(points[0]), settled(lastOf(points))];
  /** @param {(start: Pair, end: Pair) => void} use @returns {Tool} */
  const straight = (use) => ({
    preview: (points) => line(ends(points), { strokeWidth: 4 }),
    use(points) {
      const [start, end] = pairs(ends(points));
      if (start.join() !== end.join()) use(start, end);
    },
  });
  /** @type {Record<string, Tool>} */
  const modes = {
    wall: { ...straight((...points) => edit("draw_wall", { points })), chains: true },
    door: straight((start, end) => edit("draw_door", { start, end })),
    window: straight((start, end) => edit("draw_door", { start, end, window: true })),
    low: { ...straight((...points) => edit("draw_low_wall", { points })), chains: true },
    swap: handling(({ id }) => edit("swap_door", { door: id })),
    corner: straight((start, end) => edit("move_corner", { start, end })),
    erase: {
      clicks: true,
      preview: (points) => line(points, { dash: [6, 6] }),
      use: (points) => edit("erase_walls", { points: pairs(points) }),
    },
    locked: flagging("locked"),
    secret: flagging("secret"),
  };
  return modes[mode];
};

tools.fog = (options) =>
  brushTool(options, (fields) =>
    edit("paint_fog", { reveal: options.action === "reveal", ...fields }),
  );

delegate("click", "[data-all-fog]", ({ dataset }) => {
  if (!confirm(dataset.question)) return;
  edit("paint_fog", { brush: "everything", reveal: dataset.allFog === "reveal" });
});

/**
 * So many steps of hexes, the first centred on one point and the last on the other.
 * @param {Point} from
 * @param {Point} to
 * @param {number} steps
 */
function lineOfHexes(from, to, steps) {
  const [dx, dy] = [(to.x - from.x) / steps, (to.y - from.y) / steps];
  const radius = (CELL * Math.hypot(dx, dy)) / Math.sqrt(3);
  const look = { ...GUIDE, sides: 6, radius, rotation: (Math.atan2(dy, dx) * 180) / Math.PI };
  const hexes = Array.from({ length: Math.min(steps, 500) + 1 }, (_, n) =>
    new Konva.RegularPolygon(look).position(pixels({ x: from.x + n * dx, y: from.y + n * dy })),
  );
  return new Konva.Group().add(...hexes);
}

on("tool", () => {
  if (activeTool.name !== "grid") return;
  getElement("#grid-count").textContent = isHex() ? "Hexes apart" : "Squares across";
  getElement("#grid-hint").textContent = isHex()
    ? "Drag from the middle of one of the picture’s hexes to that of another in a straight line."
    : "Drag over that many of the picture’s squares, from corner to corner. For hexes, first change the grid under Scenes.";
});

tools.grid = ({ across }) => ({
  preview(points) {
    const [from, to] = [points[0], lastOf(points)];
    const squares = Number(across);
    if (isHex()) return lineOfHexes(from, to, squares);
    const side = Math.abs(to.x - from.x) / squares;
    const [dx, dy] = [Math.sign(to.x - from.x) * side, (Math.sign(to.y - from.y) || 1) * side];
    /** @param {number} column @param {number} row */
    const at = (column, row) => ({ x: from.x + column * dx, y: from.y + row * dy });
    const lines = Array.from({ length: Math.min(squares, 500) + 1 }, (_, n) => [
      line([at(n, 0), at(n, squares)], { strokeWidth: 1.5 }),
      line([at(0, n), at(squares, n)], { strokeWidth: 1.5 }),
    ]);
    return new Konva.Group().add(...lines.flat());
  },
  async use(points) {
    const [start, end] = [points[0], lastOf(points)].map(({ x, y }) => [x, y]);
    if (await edit("align_grid", { start, end, across })) setTool(null);
  },
});
