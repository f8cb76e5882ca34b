// Acts out what has just happened: a blow, a miss, harm, a fall, an interrupt. Nothing waits for it.
import { $, element } from "../dom.js";
import { on, store } from "../store.js";
import { prefersStillness } from "./canvas.js";
import { attach, lean, overlay } from "./figures.js";

/** How long each holds back the next, unless that is more of the same. */
const BEAT_MS = { interrupt: 700, hit: 220, miss: 380, harm: 320, fall: 0 };
const [SAME_MS, DICE_MS, SHOWN_MS, MOST_BEHIND_MS] = [60, 350, 1700, 900];
const MOST_AT_ONCE = 40;

/** @type {Set<number>} */
const timers = new Set();
/** @type {Set<string>} */
const standing = new Set();
let busyUntil = 0;

/** @param {string} name @param {string} to @param {string | null} [from] */
function flash(name, to, from, text = "") {
  const mark = attach(
    element("div", { className: `cue cue-${name}` }, element("b", {}, text)),
    to,
    from,
  );
  setTimeout(() => mark.remove(), SHOWN_MS);
}

/** @type {Record<keyof typeof BEAT_MS, (cue: { on: string; by?: string | null; amount?: number }) => void>} */
const ACTS = {
  hit({ on, by }) {
    flash("swing", on, by);
    flash("hit", on, by);
    if (!by) return;
    lean(by, on, 0.7);
    lean(on, by, -0.25);
  },
  miss({ on, by }) {
    flash("swing cue-wide", on, by);
    flash("miss", on, by, "Miss");
    if (!by) return;
    lean(by, on, 0.7);
    lean(on, by, 0.6, Math.PI / 2);
  },
  harm: ({ on, amount }) => flash("harm", on, null, `−${amount}`),
  fall: ({ on }) => flash("fall", on, null, "Down"),
  interrupt({ on, by }) {
    if (on !== by) flash("freeze", on);
    flash("interrupt", by ?? on, null, "!");
  },
};

/**
 * Whoever was on their feet before this frame and is down after it, whatever felled them.
 * @param {Frame} frame
 */
function fallen({ tokens }) {
  const ids = Object.keys(tokens).filter((id) => tokens[id]?.down && standing.has(id));
  for (const [id, token] of Object.entries(tokens)) {
    if (token && !token.down) standing.add(id);
    else standing.delete(id);
  }
  return ids.map((on) => ({ kind: /** @type {const} */ ("fall"), on }));
}

function stop() {
  for (const timer of timers) clearTimeout(timer);
  timers.clear();
  for (const mark of overlay.querySelectorAll(".cue:not(.cue-frozen)")) mark.remove();
  busyUntil = 0;
}

on("frame", (frame) => {
  const falls = fallen(frame);
  const isUndo = frame.revised.length || Object.keys(frame.undone).length;
  if (frame.type === "snapshot" || isUndo) return stop();
  const here = (frame.cues ?? []).filter(({ scene }) => scene === store.scene?.id);
  const cues = [...here.slice(0, MOST_AT_ONCE), ...falls.slice(0, MOST_AT_ONCE)];
  if (!cues.length || prefersStillness() || document.hidden) return;
  const dice = frame.lines.some((line) => $(".rolls", line)) ? DICE_MS : 0;
  let wait = Math.max(Math.min(busyUntil - performance.now(), MOST_BEHIND_MS), dice);
  // A blast plays out in the time of a few blows.
  const pace = Math.min(1, 6 / cues.length);
  for (const [n, cue] of cues.entries()) {
    const timer = setTimeout(() => timers.delete(timer) && ACTS[cue.kind](cue), wait);
    timers.add(timer);
    wait += pace * (cues[n + 1]?.kind === cue.kind ? SAME_MS : BEAT_MS[cue.kind]);
  }
  busyUntil = performance.now() + wait;
});
