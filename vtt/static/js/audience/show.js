// Puts one frame on a spectator's screen, whether it came live or from history.
import { apply } from "../frames.js";
import { element, emit } from "../store.js";

export function show(frame) {
  const curtained = Boolean(frame.curtain);
  document.body.toggleAttribute("data-curtained", curtained);
  emit("curtain", curtained);
  if (curtained) return;
  const lines = [...element("template", { innerHTML: frame.lines.join("") }).content.children];
  apply({ ...frame, lines });
}

/** Like setTimeout, but a replay that is paused holds it back. Returns a way to cancel. */
export function afterPlaying(milliseconds, action) {
  const STEP = 250;
  let left = milliseconds;
  const timer = setInterval(() => {
    if (!document.body.hasAttribute("data-paused")) left -= STEP;
    if (left > 0) return;
    clearInterval(timer);
    action();
  }, STEP);
  return () => clearInterval(timer);
}

export const copyOf = (line) => Object.assign(line.cloneNode(true), { id: "" });

export const secondsAgo = (line, frame) => frame.at - Number(line.dataset.at);
