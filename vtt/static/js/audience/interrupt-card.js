// Shows an interrupt: who cut in, on whom, and then what came of it, as that is settled.
import { disc } from "../disc.js";
import { $, $$, copyOf, element, getElement } from "../dom.js";
import { on, store } from "../store.js";
import { afterPlaying, secondsAgo } from "./show.js";

const LINGER_SECONDS = 9;
const MOST_OUTCOMES = 3;
const MOVES_ON = new Set(["turn", "round", "draw"]);

const card = getElement("#interrupt-card");
/**
 * Where outcomes go, while the action that was interrupted is still being settled.
 * @type {HTMLElement | null}
 */
let outcomes = null;
/** @type {(() => void) | null} */
let cancel = null;

/** @param {Token} token */
const figure = (token) =>
  element("span", { className: `figure hue-${token.colour}` }, disc(token), token.name);

/** @param {HTMLElement} line */
function open(line) {
  const { about = "", others = "" } = line.dataset;
  const [who, whom] = [about, others.split(" ")[0]].map((id) => store.tokens.get(id));
  /** @type {HTMLElement[]} */
  const cast = who ? [figure(who)] : [];
  if (who && whom) cast.push(element("em", {}, "cuts in on"), figure(whom));
  outcomes = element("ol", { className: "outcomes" });
  card.replaceChildren(
    element(
      "div",
      { className: "interjection" },
      element("header", {}, element("b", { className: "shout" }, "Interrupt!"), ...cast),
      element("p", { className: "cause" }, getElement(".line-text", line).textContent),
      outcomes,
      element("p", { className: "suspense" }),
    ),
  );
  const rolls = $(".rolls", line);
  if (rolls) outcomes.append(element("li", { className: "line" }, copyOf(rolls)));
  card.hidden = false;
}

/** @param {HTMLElement} line */
function follow(line) {
  const { tone = "" } = line.dataset;
  if (line.matches(".said, .undone")) return;
  if (tone === "interrupt") open(line);
  else if (MOVES_ON.has(tone)) outcomes = null;
  else if (outcomes && (tone !== "minor" || $(".rolls", line))) {
    outcomes.append(copyOf(line));
    const shown = $$(".line", outcomes);
    // The first dice are the interrupter's own, and stay.
    const own = shown.find((each) => $(".rolls", each));
    if (shown.length > MOST_OUTCOMES) shown.find((each) => each !== own)?.remove();
  }
}

function close() {
  cancel?.();
  outcomes = cancel = null;
  card.hidden = true;
}

/**
 * Someone who arrives, or seeks, in the middle of an interrupt sees it too.
 * @param {Frame} frame
 */
function underWay(frame) {
  const start = frame.lines.findLast(({ dataset }) => dataset.tone === "interrupt");
  if (!start) return [];
  const since = frame.lines.slice(frame.lines.indexOf(start));
  const movedOn = since.some(({ dataset }) => MOVES_ON.has(dataset.tone ?? ""));
  return secondsAgo(start, frame) < LINGER_SECONDS || (store.turn?.waiting && !movedOn)
    ? since
    : [];
}

on("frame", (frame) => {
  if (frame.type === "snapshot" || Object.values(frame.undone).includes(true)) close();
  const before = card.firstChild;
  (frame.type === "snapshot" ? underWay(frame) : frame.lines).forEach(follow);
  if (card.hidden) return;
  if (!store.turn?.waiting) outcomes = null;
  getElement(".suspense", card).textContent = outcomes ? `${store.turn?.headline}…` : "";
  if (outcomes || card.firstChild !== before) {
    cancel?.();
    cancel = null;
  }
  if (!outcomes) cancel ??= afterPlaying(LINGER_SECONDS * 1000, close);
});
