// The arrow keys bring back what this tab has sent.
import { page } from "../store.js";

const KEY = `interject-sent-${page.seat}`;
const KEPT = 50;

/** @typedef {{ value: string, label: string }} Choice */
/** @typedef {{ text: string, to: Choice, voice: Choice }} Message */

/** @type {Message[]} */
let sent = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
let place = sent.length;
/** @type {Message | undefined} */
let unsent;

/** @param {Message} message */
export function remember(message) {
  if (JSON.stringify(message) !== JSON.stringify(sent.at(-1))) {
    sent = [...sent, message].slice(-KEPT);
  }
  place = sent.length;
  sessionStorage.setItem(KEY, JSON.stringify(sent));
}

/**
 * The message before or after the one in the box. Past the newest is what was being typed.
 * @param {-1 | 1} step
 * @param {Message} current
 * @returns {Message | undefined}
 */
export function recall(step, current) {
  if (place < sent.length && current.text !== sent[place].text) place = sent.length;
  if (place === sent.length) unsent = current;
  if (place + step < 0 || place + step > sent.length) return undefined;
  place += step;
  return sent[place] ?? unsent;
}
