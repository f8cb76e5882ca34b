// A mouse's wheel zooms. On a trackpad two fingers pan, and a pinch zooms.
import { isPinching, pan, zoom } from "./camera.js";
import { container } from "./canvas.js";

/** Scrolls that come closer together than this are from the same hand. */
const PAUSE_MS = 200;
/** A notch scrolls at least this many pixels at once. Fingers begin with fewer. */
const LEAST_NOTCH = 40;
/** On a Mac a notch scrolls a multiple of this instead. */
const MAC_NOTCH = 4.000244140625;
/** By `deltaMode`: to a pixel, a line and a page. */
const PIXELS = [1, 33, 400];
const [WHEEL_RATE, PINCH_RATE, MOST_PINCH] = [0.0015, 0.01, 25];

let scrolledAt = -Infinity;
let isTrackpad = false;
/**
 * How far Safari's pinch has come, while there is one.
 * @type {number | null}
 */
let spread = null;

/** @param {{ clientX: number, clientY: number }} event */
function onBoard({ clientX, clientY }) {
  const { x, y } = container.getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
}

/**
 * No browser says which it is, so this goes by how the scroll began.
 * @param {WheelEvent} event Firefox counts in lines only if `deltaMode` is read first.
 */
function byFingers({ deltaMode, deltaX, deltaY, timeStamp }) {
  const isNew = timeStamp - scrolledAt > PAUSE_MS;
  const size = Math.abs(deltaY);
  scrolledAt = timeStamp;
  if (deltaX) isTrackpad = true;
  else if (isNew)
    isTrackpad = !deltaMode && size < LEAST_NOTCH && !(size && size % MAC_NOTCH === 0);
  return isTrackpad;
}

container.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    const unit = PIXELS[event.deltaMode];
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    // Other browsers report a pinch as a scroll with Ctrl held.
    if (event.ctrlKey) {
      const step = Math.max(-MOST_PINCH, Math.min(dy, MOST_PINCH));
      if (spread === null) zoom(Math.exp(-step * PINCH_RATE), onBoard(event));
    } else if (byFingers(event) && !event.metaKey) pan(-dx, -dy);
    else zoom(Math.exp(-dy * WHEEL_RATE), onBoard(event));
  },
  { passive: false },
);

container.addEventListener("gesturestart", (event) => {
  event.preventDefault();
  spread = 1;
});
container.addEventListener("gesturechange", (event) => {
  event.preventDefault();
  // On a touch screen Safari sends these beside the touches, which the camera already follows.
  if (spread && !isPinching()) zoom(event.scale / spread, onBoard(event));
  spread = event.scale;
});
addEventListener("gestureend", () => {
  spread = null;
});
