// Moves the camera smoothly, for screens that nobody steers.
import { lookAt } from "../board/camera.js";
import { seconds } from "../board/canvas.js";

const GLIDE_SECONDS = 0.9;
/** @type {(keyof Box)[]} */
const SIDES = ["left", "top", "right", "bottom"];

/** @type {Box | null} */
let box = null;
let request = 0;

export const stopGliding = () => cancelAnimationFrame(request);

/** @param {Box} to */
export function glideTo(to, { cut = false } = {}) {
  stopGliding();
  const [from, began] = [cut || !box ? to : box, performance.now()];
  const still = SIDES.every((side) => from[side] === to[side]);
  const step = () => {
    const part = Math.min((performance.now() - began) / seconds(GLIDE_SECONDS) / 1000, 1);
    const eased = part * part * (3 - 2 * part);
    box = { ...from };
    for (const side of SIDES) box[side] += (to[side] - from[side]) * eased;
    lookAt(box, Infinity);
    if (part < 1 && !still) request = requestAnimationFrame(step);
  };
  step();
}
