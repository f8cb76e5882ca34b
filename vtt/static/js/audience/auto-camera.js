// Points the camera at the action, until the spectator asks to look around.
import { around } from "../board/camera.js";
import { container } from "../board/canvas.js";
import { getElement } from "../dom.js";
import { required } from "../required.js";
import { on, store } from "../store.js";
import { glideTo, stopGliding } from "./glide.js";

/** In squares: the least that a shot shows, and what it leaves around its subjects. */
const [LEAST_WIDE, LEAST_HIGH, MARGIN] = [9, 8, 2];
/** Room under the subjects for dice and interrupts. */
const CAPTIONS = 2;

const toggle = getElement("#free-look");
/** @type {string[]} */
let subjects = [];

const isFree = () => toggle.ariaPressed === "true";

/**
 * Widen a span to `least`, and slide it back over the scene where it hangs off the edge.
 * @param {number} from
 * @param {number} to
 * @param {number} least
 * @param {number} size
 */
function span(from, to, least, size) {
  const length = Math.min(Math.max(to - from, least), size + 1);
  const start = Math.min(Math.max((from + to - length) / 2, -0.5), size + 0.5 - length);
  return [start, start + length];
}

function shot() {
  const { columns, rows, is_picture } = required(store.scene);
  if (is_picture) return { left: 0, top: 0, right: columns, bottom: rows };
  const chosen = subjects.flatMap((id) => store.tokens.get(id) ?? []);
  const tokens = chosen.length ? chosen : [...store.tokens.values()];
  const wanted = tokens.length
    ? around(tokens, MARGIN)
    : { left: 0, top: 0, right: columns, bottom: rows };
  wanted.bottom += CAPTIONS;
  const { clientWidth, clientHeight } = container;
  const [wide, high] = [wanted.right - wanted.left, wanted.bottom - wanted.top];
  const scale = Math.min(
    clientWidth / Math.max(wide, LEAST_WIDE),
    clientHeight / Math.max(high, LEAST_HIGH),
  );
  const [left, right] = span(wanted.left, wanted.right, clientWidth / scale, columns);
  const [top, bottom] = span(wanted.top, wanted.bottom, clientHeight / scale, rows);
  return { left, top, right, bottom };
}

function aim({ cut = false } = {}) {
  if (isFree() || !store.scene || !container.clientHeight) stopGliding();
  else glideTo(shot(), { cut });
}

/**
 * Whoever acts, with the nearest of the other side, so that a shot shows what they face.
 * @param {Token[]} tokens
 */
function withOpponents(tokens) {
  /** @param {Point} a @param {Point} b */
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  return tokens.flatMap((token) => {
    const others = [...store.tokens.values()].filter(
      (t) => ![token.side, "npc"].includes(t.side) && !t.down,
    );
    return [token, ...others.sort((a, b) => apart(a, token) - apart(b, token)).slice(0, 1)];
  });
}

on("frame", ({ type, lines, tokens, data }) => {
  const whole = type === "snapshot";
  const acting = withOpponents([...store.tokens.values()].filter((token) => token.acting));
  const told = lines.flatMap(({ dataset: { about = "", others = "" } }) => [
    about,
    ...others.split(" "),
  ]);
  const concerned = whole ? [] : [...told, ...Object.keys(tokens)];
  const found = [...acting.map(({ id }) => id), ...concerned].filter((id) => store.tokens.has(id));
  if (whole || data.turn || concerned.some((id) => store.tokens.has(id))) subjects = found;
  aim({ cut: whole });
});

toggle.addEventListener("click", () => {
  toggle.ariaPressed = String(!isFree());
  document.body.toggleAttribute("data-free-look", isFree());
  aim({ cut: true });
});

new ResizeObserver(() => aim({ cut: true })).observe(container);
