// The scene's floor and its grid.
import { store } from "../store.js";
import { colour, layers, stage } from "./canvas.js";
import { CELL, HEX_ROW } from "./grid.js";

function squares(context, { columns, rows }) {
  for (let x = 1; x < columns; x++) {
    context.moveTo(x * CELL, 0);
    context.lineTo(x * CELL, rows * CELL);
  }
  for (let y = 1; y < rows; y++) {
    context.moveTo(0, y * CELL);
    context.lineTo(columns * CELL, y * CELL);
  }
}

/** Three sides of each hex in view; its neighbours draw the rest. */
function hexes(context, { columns, rows }) {
  const unit = CELL * stage.scaleX();
  if (unit < 12) return;
  const [left, top] = [-stage.x() / unit, -stage.y() / unit];
  const right = Math.min(columns, left + stage.width() / unit) + 1;
  const bottom = Math.min(rows, top + stage.height() / unit) / HEX_ROW + 1;
  const corner = 1 / Math.sqrt(3);
  for (let row = Math.floor(Math.max(top, 0) / HEX_ROW) - 1; row < bottom; row++) {
    for (let column = Math.floor(Math.max(left, 0)) - 1; column < right; column++) {
      const [x, y] = [column + (row & 1) / 2 + 0.5, row * HEX_ROW + 0.5];
      context.moveTo((x - 0.5) * CELL, (y + corner / 2) * CELL);
      context.lineTo((x - 0.5) * CELL, (y - corner / 2) * CELL);
      context.lineTo(x * CELL, (y - corner) * CELL);
      context.lineTo((x + 0.5) * CELL, (y - corner / 2) * CELL);
    }
  }
}

const floor = new Konva.Rect({ cornerRadius: 6, strokeWidth: 2, strokeScaleEnabled: false });
const lines = new Konva.Shape({
  strokeWidth: 1,
  strokeScaleEnabled: false,
  sceneFunc(context, shape) {
    if (!store.scene) return;
    context.beginPath();
    ({ square: squares, hex: hexes })[store.scene.kind]?.(context, store.scene);
    context.strokeShape(shape);
  },
});
const clipped = new Konva.Group().add(lines);
layers.ground.add(floor, clipped);

export function drawGround() {
  const size = { width: store.scene.columns * CELL, height: store.scene.rows * CELL };
  floor.setAttrs({ ...size, fill: colour("board"), stroke: colour("board-line") });
  clipped.clip({ x: 0, y: 0, ...size });
  lines.stroke(colour("board-line"));
  layers.ground.batchDraw();
}
