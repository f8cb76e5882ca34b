// A steady camera: all that is known of the map if that can be read from across a room, and
// otherwise the part where the party is. It moves only when something would be out of the picture.
import { glideTo } from "../audience/glide.js";
import { around } from "../board/camera.js";
import { container } from "../board/canvas.js";
import { mapData } from "../board/map-data.js";
import { on, store } from "../store.js";

/** In squares, along the screen's shorter side. */
const [FEWEST, MOST] = [9, 24];
const [EDGE, MARGIN] = [0.4, 2];

/** @type {Box | null} */
let shot = null;
/** @type {string | undefined} */
let shownScene;

/** @param {Box[]} boxes */
const union = (boxes) =>
  boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));

/** @param {Box} outer @param {Box} inner */
const holds = (outer, inner) =>
  outer.left <= inner.left + 0.01 &&
  outer.top <= inner.top + 0.01 &&
  outer.right >= inner.right - 0.01 &&
  outer.bottom >= inner.bottom - 0.01;

/** @param {Point} point @param {number} by */
const near = ({ x, y }, by) => ({ left: x - by, top: y - by, right: x + by, bottom: y + by });

/** The screen's sides, as multiples of the shorter. */
function proportions() {
  const { clientWidth, clientHeight } = container;
  return [clientWidth, clientHeight].map((side) => side / Math.min(clientWidth, clientHeight));
}

/** How many squares the screen's shorter side must span to hold a box. @param {Box} box */
function spanFor({ left, top, right, bottom }) {
  const [across, down] = proportions();
  return Math.max((right - left) / across, (bottom - top) / down);
}

/** The ground that is free of fog, with whoever stands beyond it. @param {Scene} scene */
function known({ columns, rows }) {
  const clear = mapData.known?.clear?.flatMap(([outline]) => outline) ?? [];
  const corners = clear.length
    ? clear
    : [
        [0, 0],
        [columns, rows],
      ];
  const tokens = [...store.tokens.values()].map((token) => around([token], EDGE));
  return union([...corners.map(([x, y]) => near({ x, y }, EDGE)), ...tokens]);
}

/**
 * A shot that is centred on a subject, as far as that keeps it over the ground.
 * @param {Box} subject
 * @param {number} span
 * @param {Box} ground
 */
function framed(subject, span, ground) {
  const [wide, high] = proportions().map((side) => side * span);
  /** @param {number} middle @param {number} length @param {number} from @param {number} to */
  const start = (middle, length, from, to) =>
    length >= to - from
      ? (from + to - length) / 2
      : Math.min(Math.max(middle - length / 2, from), to - length);
  const left = start((subject.left + subject.right) / 2, wide, ground.left, ground.right);
  const top = start((subject.top + subject.bottom) / 2, high, ground.top, ground.bottom);
  return { left, top, right: left + wide, bottom: top + high };
}

/** The party, whoever is acting, and any place that has just been pinged. @param {Point} [ping] */
function subjects(ping) {
  const tokens = [...store.tokens.values()].filter(
    ({ side, acting }) => side === "party" || acting,
  );
  return [...tokens.map((each) => around([each], MARGIN)), ...(ping ? [near(ping, MARGIN)] : [])];
}

/** @param {{ cut?: boolean, ping?: Point }} options */
function aim({ cut = false, ping } = {}) {
  if (!store.scene || !container.clientHeight) return;
  const { columns, rows, is_picture } = store.scene;
  if (is_picture) return glideTo({ left: 0, top: 0, right: columns, bottom: rows }, { cut });
  const wanted = subjects(ping);
  const ground = union([known(store.scene), ...(ping ? [near(ping, EDGE)] : [])]);
  const subject = wanted.length && spanFor(ground) > MOST ? union(wanted) : ground;
  const span = Math.max(spanFor(subject), subject === ground ? FEWEST : MOST);
  const fresh = framed(subject, span, ground);
  const inView = {
    left: Math.max(subject.left, ground.left),
    top: Math.max(subject.top, ground.top),
    right: Math.min(subject.right, ground.right),
    bottom: Math.min(subject.bottom, ground.bottom),
  };
  if (cut || !shot || !holds(shot, inView) || spanFor(shot) > span * 1.3) shot = fresh;
  glideTo(shot, { cut });
}

on("frame", () => {
  aim({ cut: shownScene !== store.scene?.id });
  shownScene = store.scene?.id;
});
on("map-data", () => aim());
on("ping", (ping) => aim({ ping }));
new ResizeObserver(() => aim({ cut: true })).observe(container);
