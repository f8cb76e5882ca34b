// Plays history. Times are the server's, in seconds, and frames are fetched a batch ahead.

import { messageOf } from "../errors.js";
import { toast } from "../notices.js";
import { lastOf, required } from "../required.js";
import { emit, page } from "../store.js";
import { show } from "./show.js";

const TICK_MS = 50;
const RETRY_MS = 2000;
/** A longer silence is cut down to this, so that nobody replays the wait for the pizza. */
const LONGEST_SILENCE = 6;

export const playback = { loaded: false, playing: false, speed: 1, clock: 0, starts: 0, ends: 0 };

/** @type {BroadcastFrame[]} */
let queue = [];
let shownUpTo = 0;
/**
 * The request that is under way. A newer one cancels it.
 * @type {AbortController | null}
 */
let pending = null;

/** @template Answer @param {string} path @param {(answer: Answer) => void} then */
async function ask(path, then) {
  pending?.abort();
  const mine = new AbortController();
  pending = mine;
  try {
    const response = await fetch(page.base + path, { signal: mine.signal });
    if (response.status === 404) return location.reload();
    if (!response.ok) {
      throw new Error(response.status < 500 ? await response.text() : "The server is in trouble.");
    }
    const answer = await response.json();
    pending = null;
    then(answer);
  } catch (error) {
    if (mine.signal.aborted) return;
    toast(error instanceof TypeError ? "Offline. Trying again…" : messageOf(error));
    setTimeout(() => pending === mine && ask(path, then), RETRY_MS);
  }
}

/** @returns {Promise<Timeline["marks"]>} */
export const load = () =>
  new Promise((resolve) =>
    ask("timeline/", (/** @type {Timeline} */ { starts, ends, marks }) => {
      Object.assign(playback, { loaded: true, starts, ends });
      resolve(marks);
    }),
  );

export function unload() {
  pending?.abort();
  pending = null;
  playback.loaded = false;
  play(false);
}

/** @param {number} at */
export function seek(at) {
  playback.clock = Math.min(Math.max(at, playback.starts), playback.ends);
  emit("playback");
  ask(`seek/?at=${playback.clock}`, (/** @type {BroadcastFrame} */ frame) => {
    queue = [];
    shownUpTo = playback.clock = frame.at;
    show(frame);
    emit("playback");
  });
}

/** @param {boolean} playing */
export function play(playing) {
  playback.playing = playing;
  document.body.toggleAttribute("data-paused", playback.loaded && !playing);
  emit("playback");
}

/** @param {BroadcastFrame[]} frames */
function refill(frames) {
  queue = frames;
  if (frames.length) return;
  playback.clock = playback.ends;
  play(false);
  emit("playback-ended");
}

let ticked = performance.now();
setInterval(() => {
  const passed = (performance.now() - ticked) / 1000;
  ticked = performance.now();
  if (!playback.playing || pending) return;
  if (!queue.length) return ask(`following/?at=${shownUpTo}`, refill);
  playback.clock = Math.max(
    playback.clock + passed * playback.speed,
    queue[0].at - LONGEST_SILENCE,
  );
  playback.ends = Math.max(playback.ends, lastOf(queue).at);
  while (queue[0]?.at <= playback.clock) {
    shownUpTo = queue[0].at;
    show(required(queue.shift()));
  }
  emit("playback");
}, TICK_MS);
