// Everything under the tokens, drawn in squares from the bottom up.
import { on, store } from "../store.js";
import { colour, layers, nativeContext, visible } from "./canvas.js";
import { drawFloor } from "./floor.js";
import { drawFog, PARCHMENT } from "./fog.js";
import { CELL, cellCorners, centre, HEX_ROW, isHex, turned } from "./grid.js";
import { drawLight } from "./light.js";
import { mapData } from "./map-data.js";
import { drawPicture } from "./picture.js";
import { drawTerrain } from "./terrain.js";
import { drawThings } from "./things.js";
import { view } from "./view.js";
import { drawDoors, drawInk, drawWalls } from "./walls.js";

/** @param {CanvasRenderingContext2D} context @param {Scene} scene */
function squares(context, { columns, rows }) {
  for (let x = 1; x < columns; x++) {
    context.moveTo(x, 0);
    context.lineTo(x, rows);
  }
  for (let y = 1; y < rows; y++) {
    context.moveTo(0, y);
    context.lineTo(columns, y);
  }
}

/**
 * Three sides of each hex in view; its neighbours draw the rest.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 */
function hexes(context, { columns, rows }) {
  const { left, top, right, bottom, pixel } = visible();
  if (pixel > 1 / 12) return;
  const first = turned({ x: Math.max(left, 0), y: Math.max(top, 0) });
  const last = turned({ x: Math.min(columns, right), y: Math.min(rows, bottom) });
  for (let row = Math.floor(first.y / HEX_ROW) - 1; row < last.y / HEX_ROW + 1; row++) {
    for (let column = Math.floor(first.x) - 1; column < last.x + 1; column++) {
      const corners = cellCorners(turned({ x: column + (row & 1) / 2, y: row * HEX_ROW }));
      for (const [n, { x, y }] of corners.slice(0, 4).entries())
        context[n ? "lineTo" : "moveTo"](x, y);
    }
  }
}

/** @param {CanvasRenderingContext2D} context @param {Scene} scene @param {boolean} isPainted */
function drawGrid(context, scene, isPainted) {
  context.beginPath();
  if (scene.kind === "square") squares(context, scene);
  if (isHex()) hexes(context, scene);
  context.strokeStyle = isPainted ? "#00000038" : colour("board-line");
  context.lineWidth = visible().pixel;
  context.stroke();
}

/** @param {CanvasRenderingContext2D} context */
function drawVisibility(context) {
  drawLight(context);
  drawFog(context);
}

function paint() {
  if (!view.hasScene) return;
  const context = nativeContext(ground);
  const [{ scene }, { map }] = [view, mapData];
  const [edge, paper] = [new Path2D(), scene.long_unit ? PARCHMENT : colour("board")];
  edge.roundRect(0, 0, scene.columns, scene.rows, 0.1);
  context.scale(CELL, CELL);
  Object.assign(context, { lineCap: "round", lineJoin: "round", fillStyle: paper });
  Object.assign(context, { strokeStyle: colour("board-line"), lineWidth: 4 * visible().pixel });
  context.stroke(edge);
  context.clip(edge);
  context.fill(edge);
  if (map) drawFloor(context, map);
  if (map?.backdrop) drawPicture(context, map);
  if (map) drawTerrain(context, map);
  drawThings(context, "prop", "stairs");
  // A route is plotted across the unknown, so a region map's grid lies over its fog.
  if (scene.long_unit) drawVisibility(context);
  const isPainted = Boolean(scene.long_unit || map?.backdrop || map?.floor.length);
  if (scene.lines) drawGrid(context, scene, isPainted);
  if (!scene.long_unit) drawVisibility(context);
  if (!map) return;
  drawWalls(context, map);
  drawInk(context, map);
  drawDoors(context, map);
  drawThings(context, "trap", "label");
}

const ground = new Konva.Shape({ sceneFunc: paint });
layers.ground.add(ground);

export const drawGround = () => layers.ground.batchDraw();

/** @type {unknown[]} */
let drawnFrom = [];

/** The ground is the dearest layer to paint, and most of what happens in play leaves it as it is. */
export function updateGround() {
  const { scene, things, light } = view;
  const tokens = [...view.tokens.values()];
  const eyes = scene.fog === "sight" ? tokens.filter(({ side }) => side === "party") : [];
  const doors = tokens.flatMap(({ watching_door }) => watching_door ?? []);
  const from = [scene, things, light, store.terrains, JSON.stringify([eyes.map(centre), doors])];
  if (from.some((each, n) => each !== drawnFrom[n])) drawGround();
  drawnFrom = from;
}

on("map-data", drawGround);
on("tool", drawGround);
