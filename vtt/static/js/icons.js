// Icons for scripts. In a template, use `{% icon key %}`.
import { emit } from "./store.js";

const SVG = "http://www.w3.org/2000/svg";

/** The side of the square in which every outline is drawn. */
export const ICON_SIZE = 512;

/**
 * Null while it is on its way.
 * @type {Map<string, Path2D | null>}
 */
const outlines = new Map();
let underWay = 0;

/** @param {string} name An icon's key, or "sprite" for the file that holds them all. */
const addressOf = (name) => new URL(`../icons/${name}.svg`, import.meta.url).pathname;

/** @param {string} name */
export async function fetchSymbols(name) {
  const text = await (await fetch(addressOf(name))).text();
  return [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("symbol")];
}

/** @param {string} key */
async function load(key) {
  outlines.set(key, null);
  underWay++;
  const symbols = await fetchSymbols(key).catch(() => null);
  underWay--;
  // Painting again now would only ask again.
  if (!symbols) return outlines.delete(key);
  outlines.set(key, new Path2D(symbols[0]?.firstElementChild?.getAttribute("d") ?? ""));
  if (!underWay) emit("repaint");
}

/**
 * A path for a canvas. There is none until it has loaded, when the board is painted again.
 * @param {string | undefined} key
 */
export function iconOutline(key) {
  if (key && !outlines.has(key)) load(key);
  return outlines.get(key ?? "");
}

/** @param {string} key @param {string} file */
export function iconElement(key, file = key) {
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add("icon");
  svg.ariaHidden = "true";
  const use = svg.appendChild(document.createElementNS(SVG, "use"));
  use.setAttribute("href", `${addressOf(file)}#${key}`);
  return svg;
}
