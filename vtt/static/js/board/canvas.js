// The Konva stage, its layers from bottom to top, and the theme's colours for them.
import { getElement } from "../dom.js";
import { required } from "../required.js";
import { emit } from "../store.js";
import { CELL } from "./grid.js";

export const BODY_FONT = '"Atkinson Hyperlegible Next", sans-serif';
export const DISPLAY_FONT = "Fraunces, serif";

export const container = getElement("div#board");
export const stage = new Konva.Stage({ container, width: 1, height: 1, draggable: true });

Konva.dragDistance = 5;
Konva.hitOnDragEnabled = true;
Konva.dragButtons = [0, 1];

/** Many things that seldom change go into one `tiled` shape, and not into a node each. */
export const layers = {
  ground: new Konva.Layer({ listening: false }),
  tokens: new Konva.Layer(),
  overlay: new Konva.Layer({ listening: false }),
};
for (const layer of Object.values(layers)) stage.add(layer);

/**
 * The tool that has the pointer and the keys, if any.
 * @type {{ name: string | null }}
 */
export const activeTool = { name: null };

/** The part of the board on the screen, and the size of one of the screen's pixels, in squares. */
export function visible() {
  const pixel = 1 / (CELL * stage.scaleX());
  const [left, top] = [-stage.x() * pixel, -stage.y() * pixel];
  const [right, bottom] = [left + stage.width() * pixel, top + stage.height() * pixel];
  return { left, top, right, bottom, pixel };
}

/** @type {Map<string, string>} */
const colours = new Map();

/**
 * The value of a custom property from the theme.
 * @param {string} name
 */
export function colour(name) {
  if (!colours.has(name)) {
    colours.set(name, getComputedStyle(container).getPropertyValue(`--${name}`).trim());
  }
  return required(colours.get(name));
}

/**
 * For a shape's `sceneFunc`. Konva has placed it by then, and its wrapper lacks some of what is used.
 * @param {KonvaShape} shape
 */
export const nativeContext = (shape) =>
  required(shape.getLayer()?.getNativeCanvasElement().getContext("2d"));

export const prefersStillness = () => matchMedia("(prefers-reduced-motion)").matches;

/** @param {number} full */
export const seconds = (full) => (prefersStillness() ? 0.001 : full);

function repaint() {
  colours.clear();
  emit("repaint");
}

document.addEventListener("themechange", repaint);
document.fonts.addEventListener("loadingdone", repaint);
