// Dice tumble and land on the server's faces. One action may roll several times, so rolls take turns.
// Only the lines that this screen was sent have dice, so a secret roll stays secret.
import { afterPlaying, secondsAgo } from "./audience/show.js";
import { $, $$, copyOf, element, getElement } from "./dom.js";
import { isOfAnotherScene } from "./frames.js";
import { on } from "./store.js";

const TURN_MS = 1750;
const MOST_WAITING = 3;
const MOST_KEPT = 40;
/** The faces of a cube as CSS places them: front, back, top, bottom, left and right. */
const CUBES = ["162534", "256134", "342516", "432561", "521634", "612543"];

const tray = getElement("#dice-roll");
const stays = tray.hasAttribute("data-stays");
/** A seat has the log at hand, so it gets only the dice, and only as they are thrown. */
const isBrief = tray.hasAttribute("data-brief");
const SHOWN_SECONDS = isBrief ? 3.5 : 6;
/** @type {HTMLElement[]} */
let waiting = [];
/**
 * The latest lines with dice, so that an undo can bring back the roll before.
 * @type {{ line: HTMLElement, key: string, undone: boolean }[]}
 */
let kept = [];
let cancel = () => {};

/** @param {HTMLElement} die */
function makeCube(die) {
  const faces = [...(CUBES[Number(die.textContent) - 1] ?? "")];
  if (!faces.length) return;
  die.classList.add("cube");
  die.append(...faces.map((face) => element("span", { className: `pips-${face}` })));
}

/** @param {HTMLElement} line */
function thrown(line, { tumbles = true } = {}) {
  const rolls = element("div", { className: "throw" }, ...$$(".roll", line).map(copyOf));
  for (const die of $$(".die.d6", rolls)) makeCube(die);
  const words = copyOf(line);
  $(".rolls", words)?.remove();
  const className = `${tumbles ? "tumbling" : ""} ${line.matches(".secret") ? "unseen" : ""}`;
  return element("div", { className }, rolls, ...(isBrief ? [] : [element("ol", {}, words)]));
}

function land() {
  cancel();
  const next = waiting.shift();
  tray.hidden = !next;
  tray.replaceChildren(...(next ? [next] : []));
  if (waiting.length) cancel = afterPlaying(TURN_MS, land);
  else if (next && !stays) cancel = afterPlaying(SHOWN_SECONDS * 1000, land);
}

on("frame", (frame) => {
  const rolled = frame.lines.filter((line) => $(".roll", line) && !isOfAnotherScene(line));
  const added = rolled.map((line) => ({
    line: copyOf(line),
    key: line.id.replace("line-", ""),
    undone: line.matches(".undone"),
  }));
  kept = [...(frame.type === "snapshot" ? [] : kept), ...added].slice(-MOST_KEPT);
  const undone = { ...frame.undone };
  for (const line of frame.revised) undone[line.id.replace("line-", "")] = line.matches(".undone");
  const revised = kept.filter(({ key, undone: was }) => (undone[key] ?? was) !== was);
  for (const each of revised) {
    each.undone = !each.undone;
    each.line.classList.toggle("undone", each.undone);
  }
  if (frame.type === "snapshot" || revised.length) {
    const line = kept.findLast((each) => !each.undone)?.line;
    const isShown = line && !isBrief && (stays || secondsAgo(line, frame) < SHOWN_SECONDS);
    waiting = isShown ? [thrown(line, { tumbles: false })] : [];
    land();
  } else if (rolled.length) {
    waiting = [...waiting, ...rolled.slice(-MOST_WAITING).map((line) => thrown(line))];
    waiting = waiting.slice(-MOST_WAITING);
    land();
  }
});
