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

export const deck = { loaded: false, playing: false, speed: 1, clock: 0, starts: 0, ends: 0 };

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
      Object.assign(deck, { loaded: true, starts, ends });
      resolve(marks);
    }),
  );

export function eject() {
  pending?.abort();
  pending = null;
  deck.loaded = false;
  play(false);
}

/** @param {number} at */
export function seek(at) {
  deck.clock = Math.min(Math.max(at, deck.starts), deck.ends);
  emit("deck");
  ask(`seek/?at=${deck.clock}`, (/** @type {BroadcastFrame} */ frame) => {
    queue = [];
    shownUpTo = deck.clock = frame.at;
    show(frame);
    emit("deck");
  });
}

/** @param {boolean} playing */
export function play(playing) {
  deck.playing = playing;
  document.body.toggleAttribute("data-paused", deck.loaded && !playing);
  emit("deck");
}

/** @param {BroadcastFrame[]} frames */
function refill(frames) {
  queue = frames;
  if (frames.length) return;
  deck.clock = deck.ends;
  play(false);
  emit("deck-ended");
}

let ticked = performance.now();
setInterval(() => {
  const passed = (performance.now() - ticked) / 1000;
  ticked = performance.now();
  if (!deck.playing || pending) return;
  if (!queue.length) return ask(`following/?at=${shownUpTo}`, refill);
  deck.clock = Math.max(deck.clock + passed * deck.speed, queue[0].at - LONGEST_SILENCE);
  deck.ends = Math.max(deck.ends, lastOf(queue).at);
  while (queue[0]?.at <= deck.clock) {
    shownUpTo = queue[0].at;
    show(required(queue.shift()));
  }
  emit("deck");
}, TICK_MS);
