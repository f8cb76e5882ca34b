// Icons for scripts. In a template, use `{% icon key %}`.
const SPRITE = new URL("../icons/sprite.svg", import.meta.url).pathname;
const SVG = "http://www.w3.org/2000/svg";

/** The side of the square in which every outline is drawn. */
export const ICON_SIZE = 512;

/**
 * By key, in the order of their groups. It is empty until `loadIcons` has resolved.
 * @type {Map<string, { outline: string, group: string, words: string }>}
 */
export const icons = new Map();
/** @type {Promise<void> | undefined} */
let loading;

/** Fetches the sprite, once. Draw without icons meanwhile, and again when this resolves. */
export function loadIcons() {
  loading ??= fetch(SPRITE)
    .then((response) => response.text())
    .then((text) => {
      const sprite = new DOMParser().parseFromString(text, "image/svg+xml");
      for (const symbol of sprite.querySelectorAll("symbol")) {
        const { group = "", words = "" } = symbol.dataset;
        const outline = symbol.firstElementChild?.getAttribute("d") ?? "";
        icons.set(symbol.id, { outline, group, words });
      }
    })
    .catch(() => {
      loading = undefined;
    });
  return loading;
}

/**
 * Path data for a canvas. There is none for an unknown key, or until `loadIcons` has resolved.
 * @param {string | undefined} key
 */
export const iconOutline = (key) => icons.get(key ?? "")?.outline;

/** @param {string} key */
export function iconElement(key) {
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add("icon");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `${SPRITE}#${key}`);
  return svg;
}
