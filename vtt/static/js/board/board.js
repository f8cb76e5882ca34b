// Keeps the canvas in step with the store.
import { on } from "../store.js";
import { ofRules } from "./areas.js";
import { fit } from "./camera.js";
import { colour, layers } from "./canvas.js";
import "./cues.js";
import "./frozen.js";
import { drawGround, updateGround } from "./ground.js";
import { drawJourney } from "./journey.js";
import { outlined } from "./outlines.js";
import { drawPiles } from "./piles.js";
import { repaintTokens, sync, syncAll } from "./tokens.js";
import { view } from "./view.js";
import "./wheel.js";
import { drawZones } from "./zones.js";

const watched = new Konva.Group();
layers.overlay.add(watched);
/** @type {string | null} */
let framed = null;

/** @param {Area} area @param {string} name */
function drawArea(area, name) {
  watched.add(outlined(ofRules(area), { stroke: colour(name), strokeWidth: 3, dash: [8, 6] }));
}

function drawAreas() {
  drawJourney();
  drawZones();
  drawPiles();
  watched.destroyChildren();
  for (const { watching, zones } of view.tokens.values()) {
    if (watching) drawArea(watching, "interrupt");
    for (const zone of zones) drawArea(zone, "warn");
  }
}

/** @param {string[]} [ids] Whose tokens have changed, if not everyone's. */
function follow(ids) {
  const { id, columns, rows } = view.scene;
  const glide = framed === `${id} ${columns} ${rows}`;
  framed = `${id} ${columns} ${rows}`;
  updateGround();
  if (ids) for (const each of ids) sync(each, { glide });
  else syncAll({ glide });
  drawAreas();
  if (!glide) fit();
}

on("frame", ({ data, tokens }) => {
  follow(Object.keys(tokens));
  if (data.piles || data.scene) repaintTokens();
});
on("view", () => follow());
on("repaint", () => {
  if (!view.hasScene) return;
  drawGround();
  drawAreas();
});
on("map-data", drawAreas);
