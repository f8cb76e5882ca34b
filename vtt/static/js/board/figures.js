// Where a character is on the screen: a portrait marked `data-figure`, or else their token.
import { $$, element } from "../dom.js";
import { on } from "../store.js";
import { toScreen } from "./camera.js";
import { container, stage } from "./canvas.js";
import { centre } from "./grid.js";
import { radiusOf } from "./token.js";
import { jolt } from "./tokens.js";
import { view } from "./view.js";

/** So that a number can be read over a token that is far off. */
const LEAST_RADIUS = 16;

export const overlay = element("div", { id: "cues", className: "cues" });
overlay.setAttribute("aria-hidden", "true");
container.after(overlay);

/**
 * What is on the overlay, with whom it is on and from whom it comes.
 * @type {WeakMap<Element, { to: string, from?: string | null }>}
 */
const anchors = new WeakMap();

/** @param {string} id */
const portraitOf = (id) => $$(`[data-figure="${CSS.escape(id)}"]`).find((each) => each.offsetWidth);

/**
 * Their middle and their radius, in the window's pixels, if they are on show.
 * @param {string | null | undefined} id
 */
export function figureOf(id) {
  const token = id && view.tokens.get(id);
  if (!token) return null;
  const box = portraitOf(token.id)?.getBoundingClientRect();
  if (box) {
    const radius = Math.min(box.width, box.height) / 2;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, radius };
  }
  if (view.scene.is_picture) return null;
  const radius = Math.max(radiusOf(token) * stage.scaleX(), LEAST_RADIUS);
  return container.clientHeight ? { ...toScreen(centre(token)), radius } : null;
}

/** @param {HTMLElement} mark */
function follow(mark) {
  const anchor = anchors.get(mark);
  const to = figureOf(anchor?.to);
  mark.hidden = !to;
  if (!to) return;
  const [from, frame] = [figureOf(anchor?.from) ?? to, overlay.getBoundingClientRect()];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  mark.style.setProperty("--x", `${to.x - frame.x}px`);
  mark.style.setProperty("--y", `${to.y - frame.y}px`);
  mark.style.setProperty("--r", `${to.radius}px`);
  mark.style.setProperty("--length", `${Math.hypot(dx, dy)}px`);
  mark.style.setProperty("--angle", `${Math.atan2(dy, dx)}rad`);
}

/**
 * Put an element over a character, where it stays as they or the camera move.
 * @param {HTMLElement} mark
 * @param {string} to
 * @param {string | null} [from]
 */
export function attach(mark, to, from) {
  anchors.set(mark, { to, from });
  follow(mark);
  overlay.append(mark);
  return mark;
}

/**
 * Have a character start towards another, and come back.
 * @param {string} id
 * @param {string} other
 * @param {number} radii How far. A negative number is away.
 * @param {number} turn Radians to one side.
 */
export function lean(id, other, radii, turn = 0) {
  const [from, to, milliseconds] = [figureOf(id), figureOf(other), 340];
  if (!from || !to) return;
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
  const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => part * radii * from.radius);
  const portrait = portraitOf(id);
  if (portrait) portrait.animate([{ translate: `${x}px ${y}px`, offset: 0.25 }], milliseconds);
  else jolt(id, { x, y }, milliseconds);
}

function followAll() {
  for (const mark of $$(":scope > *", overlay)) follow(mark);
}

// A portrait may be moved by another listener to the same frame.
on(["frame", "view"], () => overlay.firstChild && requestAnimationFrame(followAll));
on("camera", followAll);
overlay.parentElement?.addEventListener("scroll", followAll, { capture: true, passive: true });
new ResizeObserver(followAll).observe(overlay);
