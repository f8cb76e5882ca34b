// A layer of many small things, painted once into tiles so that a pan only copies a few bitmaps.
import { element } from "../dom.js";
import { required } from "../required.js";
import { nativeContext } from "./canvas.js";

const SIDE = 512;
const MOST_KEPT = 48;
/** While a zoom goes on, the tiles are stretched this far before they are painted again. */
const MOST_STRETCH = 1.3;
const SETTLED_MS = 120;

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * A shape to add to a layer, and what to call when its pieces have changed.
 * @param {(zoom: number) => Piece[]} piecesAt From the bottom up, in the board's pixels.
 */
export function tiled(piecesAt) {
  /**
   * By place, oldest first. An empty tile is null.
   * @type {Map<string, HTMLCanvasElement | null>}
   */
  const tiles = new Map();
  /** @type {HTMLCanvasElement[]} */
  const spare = [];
  /** @type {Piece[] | null} */
  let pieces = null;
  /** The device's pixels to one of the board's: in the tiles, and on the screen. */
  let [painted, shown] = [1, 1];
  /** @type {number | undefined} */
  let timer;

  /** @param {string} key */
  function forget(key) {
    const canvas = tiles.get(key);
    if (canvas) spare.push(canvas);
    tiles.delete(key);
  }

  function repaint() {
    pieces = null;
    shape.getLayer()?.batchDraw();
  }

  /** @param {number} column @param {number} row */
  function paintTile(column, row) {
    const side = SIDE / painted;
    const [left, top] = [column * side, row * side];
    const box = { left, top, right: left + side, bottom: top + side };
    const here = required(pieces).filter((piece) => overlap(piece.box, box));
    if (!here.length) return null;
    const canvas = spare.pop() ?? element("canvas", { width: SIDE, height: SIDE });
    const context = required(canvas.getContext("2d"));
    context.setTransform(painted, 0, 0, painted, -column * SIDE, -row * SIDE);
    context.clearRect(left - 1, top - 1, side + 2, side + 2);
    for (const { paint } of here) paint(context);
    return canvas;
  }

  /** @param {number} density */
  function followZoom(density) {
    if (density !== shown) {
      clearTimeout(timer);
      timer = setTimeout(() => shown !== painted && repaint(), SETTLED_MS);
    }
    shown = density;
    if (pieces && Math.max(shown / painted, painted / shown) < MOST_STRETCH) return;
    for (const key of tiles.keys()) forget(key);
    painted = shown;
    pieces = piecesAt(shape.getAbsoluteScale().x);
  }

  function draw() {
    const context = nativeContext(shape);
    const { a, e, f } = context.getTransform();
    followZoom(a);
    // On whole pixels, a tile is copied as it is and stays sharp.
    const [x, y, side] = [Math.round(e), Math.round(f), (SIDE * shown) / painted];
    const { width, height } = context.canvas;
    let inView = 0;
    context.resetTransform();
    for (let row = Math.floor(-y / side); y + row * side < height; row++) {
      for (let column = Math.floor(-x / side); x + column * side < width; column++, inView++) {
        const key = `${column} ${row}`;
        const tile = tiles.has(key) ? (tiles.get(key) ?? null) : paintTile(column, row);
        tiles.delete(key);
        tiles.set(key, tile);
        if (!tile) continue;
        const [left, top] = [Math.round(x + column * side), Math.round(y + row * side)];
        const [right, bottom] = [x + (column + 1) * side, y + (row + 1) * side].map(Math.round);
        context.drawImage(tile, left, top, right - left, bottom - top);
      }
    }
    for (const key of [...tiles.keys()].slice(0, -Math.max(inView, MOST_KEPT))) forget(key);
  }

  const shape = new Konva.Shape({ sceneFunc: draw, listening: false });
  return { shape, repaint };
}
