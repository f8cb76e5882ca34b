// Several tokens at once, to move or to change together.
import { emit, on } from "../store.js";
import { colour, layers } from "./canvas.js";
import { CELL } from "./grid.js";
import { view } from "./view.js";

const drawn = new Konva.Group();
layers.overlay.add(drawn);
/** @type {Set<string>} */
let ids = new Set();

export const selected = () => [...ids].flatMap((id) => view.tokens.get(id) ?? []);

/** @param {Iterable<string>} chosen */
export function select(chosen) {
  ids = new Set(chosen);
  draw();
}

/** @param {string} id */
export const toggle = (id) => select(ids.delete(id) ? ids : ids.add(id));

function draw() {
  drawn.destroyChildren();
  for (const { x, y, size } of selected()) {
    const box = { x: x * CELL, y: y * CELL, width: size * CELL, height: size * CELL };
    drawn.add(new Konva.Rect({ ...box, stroke: colour("party"), strokeWidth: 3, cornerRadius: 8 }));
  }
  layers.overlay.batchDraw();
  emit("selection");
}

on("leaving-scene", () => select([]));
on(["frame", "view", "repaint"], draw);
