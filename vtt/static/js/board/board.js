// Keeps the tokens on the canvas in step with the store.
import { on, plays, store } from "../store.js";
import { fit } from "./camera.js";
import { colour, layers, seconds } from "./canvas.js";
import { CELL, centre, pixels } from "./grid.js";
import { drawGround } from "./ground.js";
import { paintToken } from "./token.js";

const groups = new Map();
const watched = new Konva.Group();
layers.overlay.add(watched);
let sceneId = null;
let marked = null;

export function sync(id, { glide = false } = {}) {
  const token = store.tokens.get(id);
  let group = groups.get(id);
  if (!token) {
    group?.destroy();
    groups.delete(id);
    return;
  }
  const place = pixels(centre(token));
  if (!group) {
    group = new Konva.Group({ id, name: "token", ...place });
    groups.set(id, group);
    layers.tokens.add(group);
  }
  paintToken(group.draggable(plays(id)), token);
  if (token.down) group.moveToBottom();
  if (group.isDragging()) return;
  if (glide) group.to({ ...place, duration: seconds(0.25), easing: Konva.Easings.EaseInOut });
  else group.position(place);
}

function drawWatchedAreas() {
  watched.destroyChildren();
  for (const { watching } of store.tokens.values()) {
    if (!watching) continue;
    const [x, y] = watching.at;
    const radius = (watching.radius / store.scene.per_square + 0.5) * CELL;
    const look = { stroke: colour("interrupt"), strokeWidth: 2, dash: [8, 6] };
    watched.add(new Konva.Circle({ ...pixels(centre({ x, y })), radius, ...look }));
  }
}

function drawAll() {
  if (!store.scene) return;
  drawGround();
  for (const id of new Set([...groups.keys(), ...store.tokens.keys()])) sync(id);
  drawWatchedAreas();
}

on("frame", ({ data, tokens }) => {
  if (data.scene || data.mine) drawAll();
  else for (const id of Object.keys(tokens)) sync(id, { glide: true });
  drawWatchedAreas();
  if (store.scene.id !== sceneId) fit();
  sceneId = store.scene.id;
});

on("actor", () => {
  for (const id of [marked, store.actor]) if (groups.has(id)) sync(id, { glide: true });
  marked = store.actor;
});

on("repaint", drawAll);
