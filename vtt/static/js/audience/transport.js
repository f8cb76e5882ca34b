// The controls for the deck: play, speed, and a scrubber marked with rounds and interrupts.
import { $, element, getElement } from "../dom.js";
import { on } from "../store.js";
import { deck, load, play, seek } from "./deck.js";

const SEEK_EVERY_MS = 150;
const KEY_STEP_SECONDS = 10;
const [scrub, jump, speed] = [
  getElement("input#scrub"),
  getElement("select#jump"),
  getElement("select#speed"),
];
const link = $("#moment-link");
/** @type {Timeline["marks"]} */
let marks = [];
/** @type {number | null} */
let drawnFor = null;
/** @type {number | null} */
let scrubbing = null;

/** @param {number} seconds */
export function clock(seconds) {
  const whole = Math.max(Math.floor(seconds), 0);
  /** @param {number} number */
  const two = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

export async function openDeck() {
  marks = await load();
  drawnFor = null;
  const options = marks.map(
    ({ at, text }) => new Option(`${clock(at - deck.starts)} ${text}`, String(at)),
  );
  jump.replaceChildren(jump.options[0], ...options);
  jump.hidden = !marks.length;
  getElement("#deck").hidden = false;
}

/** @param {number} length */
function drawMarks(length) {
  drawnFor = length;
  const ticks = marks.map(({ at, tone, text }) => {
    const tick = element("i", { className: `mark-${tone}`, title: text, onclick: () => seek(at) });
    tick.style.left = `${(100 * (at - deck.starts)) / length}%`;
    return tick;
  });
  getElement("#marks").replaceChildren(...ticks);
}

on("deck", () => {
  if (!deck.loaded) return;
  const length = deck.ends - deck.starts;
  const elapsed = Math.min(deck.clock - deck.starts, length);
  if (length !== drawnFor) drawMarks(length);
  if (!scrubbing) Object.assign(scrub, { max: length, value: elapsed });
  scrub.ariaValueText = clock(elapsed);
  getElement("#time").textContent = `${clock(elapsed)} / ${clock(length)}`;
  getElement("#play").textContent = deck.playing ? "Pause" : "Play";
  if (link)
    link.dataset.copy = new URL(`#t=${Math.ceil(elapsed * 1000) / 1000}`, location.href).href;
});

scrub.addEventListener("input", () => {
  scrubbing ??= setTimeout(() => {
    scrubbing = null;
    const atEnd = scrub.valueAsNumber > Number(scrub.max) - 0.001;
    seek(atEnd ? deck.ends : deck.starts + scrub.valueAsNumber);
  }, SEEK_EVERY_MS);
});

scrub.addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!direction) return;
  event.preventDefault();
  seek(deck.clock + direction * KEY_STEP_SECONDS);
});

jump.addEventListener("change", () => jump.value && seek(Number(jump.value)));
jump.addEventListener("blur", () => {
  jump.value = "";
});

speed.addEventListener("change", () => {
  deck.speed = Number(speed.value);
});

getElement("#play").addEventListener("click", () => {
  if (!deck.playing && deck.clock >= deck.ends) seek(deck.starts);
  play(!deck.playing);
});
