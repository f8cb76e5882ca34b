// Moving a token, by dragging it or with the arrow keys.
import { order, send } from "../connection.js";
import { setActor } from "../dock.js";
import { announce, toast } from "../notices.js";
import { page, store } from "../store.js";
import { sync } from "./board.js";
import { isPinching } from "./camera.js";
import { container, layers } from "./canvas.js";
import { CELL, HEX_ROW, pathLength, showDistance, snap } from "./grid.js";
import { trail } from "./trail.js";

const PREVIEW_MS = 120;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const drawn = new Konva.Group();
layers.overlay.add(drawn);

/** The move being planned: the token's place, any waypoints, and last where it would end. */
let plan = null;
let previewedAt = 0;

function draw() {
  drawn.destroyChildren();
  if (plan) drawn.add(trail(plan.places));
  layers.overlay.batchDraw();
}

function drop() {
  plan = null;
  draw();
}

/** The GM places a token freely, unless it is that token's turn and Shift is not held. */
async function make(shiftKey) {
  const { id, places } = plan;
  const [token, path] = [store.tokens.get(id), places.slice(1).map(({ x, y }) => [x, y])];
  drop();
  if (!token || !pathLength(places)) return;
  const freely = page.isGm && (shiftKey || !token.acting);
  const refusal = await (freely
    ? order("Place", { character: id, at: path.at(-1) })
    : order("Drag", { character: id, path }));
  if (refusal) toast(page.isGm ? `${refusal} Hold Shift to place it anyway.` : refusal);
}

layers.tokens.on("dragstart", ({ target }) => {
  const token = store.tokens.get(target.id());
  plan = { id: token.id, places: [token, token], dragged: true };
  target.moveToTop();
});

layers.tokens.on("dragmove", ({ target }) => {
  if (!plan) return;
  const { id, size, side } = plan.places[0];
  const place = snap({ x: target.x() / CELL - size / 2, y: target.y() / CELL - size / 2 }, size);
  plan.places.splice(-1, 1, place);
  draw();
  if (Date.now() - previewedAt < PREVIEW_MS || side !== "party") return;
  previewedAt = Date.now();
  send("ghost", { character: id, x: place.x, y: place.y });
});

layers.tokens.on("dragend", async ({ target, evt }) => {
  const id = target.id();
  if (!plan || isPinching() || evt?.touches?.length) drop();
  else await make(evt?.shiftKey);
  if (store.tokens.get(id)?.acting && store.actor !== id) setActor(id);
  sync(id, { glide: true });
});

function step([dx, dy]) {
  const token = store.tokens.get(store.actor);
  if (!token) return;
  if (plan?.id !== token.id) plan = { id: token.id, places: [token] };
  const [before, last] = [plan.places.at(-2), plan.places.at(-1)];
  const rise = store.scene.kind === "hex" ? HEX_ROW : 1;
  const next = snap({ x: last.x + dx, y: last.y + dy * rise }, token.size);
  // Two presses at right angles make one diagonal step.
  const diagonal =
    before && Math.max(Math.abs(next.x - before.x), Math.abs(next.y - before.y)) <= 1;
  plan.places.splice(diagonal ? -1 : plan.places.length, 1, next);
  draw();
  announce(`${next.x},${+next.y.toFixed(1)}, ${showDistance(pathLength(plan.places))}`);
}

container.addEventListener("keydown", (event) => {
  if (event.key in ARROWS) step(ARROWS[event.key]);
  else if (event.key === "Enter" && plan) make(event.shiftKey);
  else return;
  event.preventDefault();
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") drop();
  if (event.key !== " " || !plan?.dragged) return;
  event.preventDefault();
  plan.places.push(plan.places.at(-1));
});
