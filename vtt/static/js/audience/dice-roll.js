// Dice as they land. One action may roll several times, so the rolls take turns.
import { $, copyOf, element, getElement } from "../dom.js";
import { required } from "../required.js";
import { on } from "../store.js";
import { afterPlaying, secondsAgo } from "./show.js";

const SHOWN_SECONDS = 6;
const TURN_MS = 1800;
const MOST_WAITING = 3;
const MOST_KEPT = 40;

const tray = getElement("#dice-roll");
const stays = tray.hasAttribute("data-stays");
/** @type {HTMLElement[]} */
let waiting = [];
/**
 * The latest lines with dice, so that an undo can bring back the roll before.
 * @type {HTMLElement[]}
 */
let kept = [];
let cancel = () => {};

function land() {
  cancel();
  const line = waiting.shift();
  tray.hidden = !line;
  if (!line) return;
  line.classList.add("fresh");
  tray.replaceChildren(element("ol", {}, line));
  if (waiting.length) cancel = afterPlaying(TURN_MS, land);
  else if (!stays) cancel = afterPlaying(SHOWN_SECONDS * 1000, land);
}

on("frame", (frame) => {
  const rolled = frame.lines.filter((line) => $(".rolls", line));
  const earlier = frame.type === "snapshot" ? [] : kept;
  kept = [...earlier, ...rolled.map(copyOf)].slice(-MOST_KEPT);
  const revised = kept.filter((line) => required(line.dataset.key) in frame.undone);
  for (const line of revised) {
    line.classList.toggle("undone", frame.undone[required(line.dataset.key)]);
  }
  if (frame.type === "snapshot" || revised.length) {
    const last = kept.filter((line) => !line.matches(".undone")).slice(-1);
    waiting = last.filter((line) => stays || secondsAgo(line, frame) < SHOWN_SECONDS).map(copyOf);
    land();
  } else if (rolled.length) {
    waiting = [...waiting, ...rolled.map(copyOf)].slice(-MOST_WAITING);
    land();
  }
});
