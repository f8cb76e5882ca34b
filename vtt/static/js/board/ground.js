// Everything under the tokens, drawn in squares from the bottom up.
import { on } from "../store.js";
import { colour, layers, nativeContext, visible } from "./canvas.js";
import { drawFloor } from "./floor.js";
import { drawFog } from "./fog.js";
import { CELL, HEX_ROW } from "./grid.js";
import { mapData } from "./map-data.js";
import { drawPicture } from "./picture.js";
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
  const [lastColumn, lastRow] = [
    Math.min(columns, right) + 1,
    Math.min(rows, bottom) / HEX_ROW + 1,
  ];
  const corner = 1 / Math.sqrt(3);
  for (let row = Math.floor(Math.max(top, 0) / HEX_ROW) - 1; row < lastRow; row++) {
    for (let column = Math.floor(Math.max(left, 0)) - 1; column < lastColumn; column++) {
      const [x, y] = [column + (row & 1) / 2 + 0.5, row * HEX_ROW + 0.5];
      context.moveTo(x - 0.5, y + corner / 2);
      context.lineTo(x - 0.5, y - corner / 2);
      context.lineTo(x, y - corner);
      context.lineTo(x + 0.5, y - corner / 2);
    }
  }
}

/** @param {CanvasRenderingContext2D} context @param {Scene} scene @param {boolean} isPainted */
function drawGrid(context, scene, isPainted) {
  context.beginPath();
  if (scene.kind === "square") squares(context, scene);
  if (scene.kind === "hex") hexes(context, scene);
  context.strokeStyle = isPainted ? "#00000038" : colour("board-line");
  context.lineWidth = visible().pixel;
  context.stroke();
}

function paint() {
  if (!view.hasScene) return;
  const context = nativeContext(ground);
  const [{ scene }, { map }] = [view, mapData];
  const edge = new Path2D();
  edge.roundRect(0, 0, scene.columns, scene.rows, 0.1);
  context.scale(CELL, CELL);
  Object.assign(context, { lineCap: "round", lineJoin: "round", fillStyle: colour("board") });
  Object.assign(context, { strokeStyle: colour("board-line"), lineWidth: 4 * visible().pixel });
  context.stroke(edge);
  context.clip(edge);
  context.fill(edge);
  if (map) drawFloor(context, map);
  if (map?.backdrop) drawPicture(context, map);
  if (scene.lines) drawGrid(context, scene, Boolean(map?.backdrop || map?.floor.length));
  drawFog(context);
  if (!map) return;
  drawWalls(context, map);
  drawInk(context, map);
  drawDoors(context, map);
}

const ground = new Konva.Shape({ sceneFunc: paint });
layers.ground.add(ground);

export const drawGround = () => layers.ground.batchDraw();

on("map-data", drawGround);
on("tool", drawGround);
