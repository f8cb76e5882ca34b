// Keeps the tokens on the canvas in step with the store.
import { on, plays, store } from "../store.js";
import { ofRules } from "./areas.js";
import { fit } from "./camera.js";
import { colour, layers, seconds } from "./canvas.js";
import { centre, pixels } from "./grid.js";
import { drawGround } from "./ground.js";
import { outlined } from "./outlines.js";
import { drawPiles } from "./piles.js";
import { paintToken, sizeLabels } from "./token.js";
import { view } from "./view.js";
import { drawZones } from "./zones.js";

/** @type {Map<string, KonvaGroup>} */
const groups = new Map();
const watched = new Konva.Group();
layers.overlay.add(watched);
/** @type {string | null} */
let framed = null;
/** @type {string | null} */
let marked = null;

/** @param {string} id */
export function sync(id, { glide = false } = {}) {
  const token = view.tokens.get(id);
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
  if (glide && (group.x() !== place.x || group.y() !== place.y))
    group.to({ ...place, duration: seconds(0.25), easing: Konva.Easings.EaseInOut });
  else group.position(place);
}

/** @param {Area} area @param {string} name */
function drawArea(area, name) {
  watched.add(outlined(ofRules(area), { stroke: colour(name), strokeWidth: 3, dash: [8, 6] }));
}

function drawAreas() {
  drawZones();
  drawPiles();
  watched.destroyChildren();
  for (const { watching, zones } of view.tokens.values()) {
    if (watching) drawArea(watching, "interrupt");
    for (const zone of zones) drawArea(zone, "warn");
  }
}

const everyone = () => new Set([...groups.keys(), ...view.tokens.keys()]);

function drawAll() {
  if (!view.hasScene) return;
  drawGround();
  for (const id of everyone()) sync(id);
  drawAreas();
}

/** @param {Iterable<string>} ids */
function follow(ids) {
  const { id, columns, rows } = view.scene;
  const glide = framed === `${id} ${columns} ${rows}`;
  framed = `${id} ${columns} ${rows}`;
  drawGround();
  for (const each of ids) sync(each, { glide });
  drawAreas();
  if (!glide) fit();
}

on("frame", ({ data, tokens }) => follow(data.mine ? everyone() : Object.keys(tokens)));
on("view", () => follow(everyone()));

on("actor", () => {
  for (const id of [marked, store.actor]) if (id && groups.has(id)) sync(id, { glide: true });
  marked = store.actor;
});

on("repaint", drawAll);
on("map-data", drawAreas);
on("camera", () => sizeLabels(layers.tokens));
