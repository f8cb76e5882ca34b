// The GM's tool for props, labels, stairs and traps.
import { activeTool, nativeContext } from "../board/canvas.js";
import { CELL, centre, snap } from "../board/grid.js";
import { drawThing, thingAt } from "../board/things.js";
import { view as board } from "../board/view.js";
import { $$, delegate, element, getElement } from "../dom.js";
import { lastOf, required } from "../required.js";
import { openScene } from "../scene.js";
import { newKey, on, store } from "../store.js";
import { openThing } from "./thing-drawer.js";
import { box, edit, pickOnBoard, setTool, shape, tools } from "./tools.js";

/** A stroke shorter than this, in squares, is a click. */
const SLIP = 0.2;
const options = getElement("form[data-options=things]");
const destination = getElement("select#stairs-to");
let moving = { key: "", copy: false };
/**
 * Stairs whose other end is yet to be placed.
 * @type {(Point & { scene: string, to_scene: string, both_ways: boolean, secret: boolean }) | null}
 */
let begun = null;
let awaitsScene = false;

/** The middle of the square that a point is in. @param {Point} point */
const squareOf = ({ x, y }) => centre(snap({ x: x - 0.5, y: y - 0.5 }));

/** On squares, a prop goes to the nearest middle, side or corner. @param {Point} point */
function spot({ x, y }) {
  if (board.scene.kind !== "square") return squareOf({ x, y });
  return { x: Math.round(x * 2) / 2, y: Math.round(y * 2) / 2 };
}

/** The squares from one end of a stroke to the other. @param {Point[]} points */
function span(points) {
  const [a, b] = [squareOf(points[0]), squareOf(lastOf(points))];
  const [columns, rows] = [a.x - b.x, a.y - b.y].map((each) => Math.round(Math.abs(each)) + 1);
  const [left, top] = [Math.min(a.x, b.x) - 0.5, Math.min(a.y, b.y) - 0.5];
  return { x: left + columns / 2, y: top + rows / 2, columns, rows };
}

/** @param {Thing} thing @param {Point[]} points */
function dragged(thing, points) {
  const [from, to] = [points[0], lastOf(points)];
  const place = { x: thing.x + to.x - from.x, y: thing.y + to.y - from.y };
  return thing.kind === "prop" ? spot(place) : place;
}

/** @param {Thing} thing */
function ghost(thing) {
  const node = new Konva.Shape({
    opacity: 0.7,
    sceneFunc() {
      const context = nativeContext(node);
      context.scale(CELL, CELL);
      drawThing(context, thing);
    },
  });
  return node;
}

/** @param {Point} end */
function link({ x, y }) {
  const stairs = required(begun);
  begun = null;
  if (!board.scene.is_picture) setTool("things");
  edit("link_stairs", { ...stairs, to_x: x, to_y: y });
}

function askForOtherEnd() {
  awaitsScene = false;
  // A picture has no square to pick.
  if (board.scene.is_picture) link({ x: 0, y: 0 });
  else setTool("stairsEnd");
}

/** @type {Record<string, (points: Point[], options: Record<string, string>) => unknown>} */
const PLACE = {
  prop: (points, { icon, secret }) =>
    edit("add_prop", { icon, secret: Boolean(secret), ...spot(lastOf(points)) }),
  label: (points, { text, secret }) =>
    edit("add_label", { text, secret: Boolean(secret), ...lastOf(points) }),
  stairs([start], { to, both, secret }) {
    const scene = board.scene.id;
    const ways = { both_ways: Boolean(both), secret: Boolean(secret) };
    begun = { ...squareOf(start), scene, to_scene: to || scene, ...ways };
    if (begun.to_scene === scene) return askForOtherEnd();
    awaitsScene = true;
    return openScene(begun.to_scene);
  },
  async trap(points, { like }) {
    const key = newKey();
    if (await edit("add_trap", { key, like, ...span(points) })) openThing(key);
  },
};

tools.things = (chosen) => {
  // A trap or stairs may lie under a prop, so placing one picks up only its own kind.
  const kinds = ["trap", "stairs"].includes(chosen.kind) ? [chosen.kind] : undefined;
  return {
    clicks: true,
    preview(points) {
      const thing = thingAt(points[0], kinds);
      if (thing) return ghost({ ...thing, ...dragged(thing, points) });
      if (chosen.kind !== "trap") return new Konva.Group();
      const { x, y, columns, rows } = span(points);
      return shape(box([-0.5, 0.5].map((half) => ({ x: x + half * columns, y: y + half * rows }))));
    },
    use(points) {
      const [thing, [from], to] = [thingAt(points[0], kinds), points, lastOf(points)];
      if (!thing) PLACE[chosen.kind](points, chosen);
      else if (Math.hypot(to.x - from.x, to.y - from.y) < SLIP) openThing(thing.id);
      else edit("move_thing", { key: thing.id, ...dragged(thing, points) });
    },
  };
};

tools.stairsEnd = () => ({ clicks: true, use: ([point]) => link(squareOf(point)) });

tools.moveThing = () => ({
  clicks: true,
  use([point]) {
    const isProp = board.things.some(({ id, kind }) => id === moving.key && kind === "prop");
    setTool("things");
    edit("move_thing", { ...moving, ...(isProp ? spot(point) : point) });
  },
});

on("frame", ({ type }) => {
  if (type !== "snapshot" || !awaitsScene) return;
  awaitsScene = false;
  if (store.scene?.id === begun?.to_scene) askForOtherEnd();
});

on("tool", () => {
  if (activeTool.name !== "things") return;
  const kind = String(new FormData(options).get("kind"));
  for (const part of $$("[data-for-kinds]", options))
    part.hidden = !part.dataset.forKinds.includes(kind);
  const chosen = destination.value;
  const others = Object.entries(store.scenes).filter(([key]) => key !== store.scene?.id);
  destination.replaceChildren(
    ...[["", "Elsewhere on this scene"], ...others].map(([value, name]) =>
      element("option", { value, selected: value === chosen }, name),
    ),
  );
});

delegate("click", "[data-moves-thing]", ({ dataset }, event) => {
  const key = getElement("#drawer [data-thing]").dataset.thing;
  moving = { key, copy: dataset.movesThing === "copy" };
  pickOnBoard("moveThing", event);
});
