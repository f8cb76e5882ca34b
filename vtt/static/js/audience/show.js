// Puts one frame on a spectator's screen, whether it came live or from history.
import { apply } from "../frames.js";
import { required } from "../required.js";
import { emit } from "../store.js";

/** @param {BroadcastFrame} frame */
export function show(frame) {
  document.body.toggleAttribute("data-curtained", Boolean(frame.curtain));
  emit("curtain", frame.curtain ?? null);
  if (!frame.curtain) apply(frame);
}

/**
 * Like setTimeout, but a replay that is paused holds it back. Returns a way to cancel.
 * @param {number} milliseconds
 * @param {() => void} action
 */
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

/** @param {HTMLElement} line @param {Frame} frame */
export const secondsAgo = (line, frame) => required(frame.at) - Number(line.dataset.at);
