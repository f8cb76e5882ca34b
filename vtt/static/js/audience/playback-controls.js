// The controls for playback: play, speed, and a scrubber marked with rounds and interrupts.
import { $, element, getElement } from "../dom.js";
import { on } from "../store.js";
import { load, play, playback, seek } from "./playback.js";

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

export async function openPlayback() {
  marks = await load();
  drawnFor = null;
  const options = marks.map(
    ({ at, text }) => new Option(`${clock(at - playback.starts)} ${text}`, String(at)),
  );
  jump.replaceChildren(jump.options[0], ...options);
  jump.hidden = !marks.length;
  getElement("#playback-controls").hidden = false;
}

/** @param {number} length */
function drawMarks(length) {
  drawnFor = length;
  const ticks = marks.map(({ at, tone, text }) => {
    const tick = element("i", { className: `mark-${tone}`, title: text, onclick: () => seek(at) });
    tick.style.left = `${(100 * (at - playback.starts)) / length}%`;
    return tick;
  });
  getElement("#marks").replaceChildren(...ticks);
}

on("playback", () => {
  if (!playback.loaded) return;
  const length = playback.ends - playback.starts;
  const elapsed = Math.min(playback.clock - playback.starts, length);
  if (length !== drawnFor) drawMarks(length);
  if (!scrubbing) Object.assign(scrub, { max: length, value: elapsed });
  scrub.ariaValueText = clock(elapsed);
  getElement("#time").textContent = `${clock(elapsed)} / ${clock(length)}`;
  getElement("#play").textContent = playback.playing ? "Pause" : "Play";
  if (link)
    link.dataset.copy = new URL(`#t=${Math.ceil(elapsed * 1000) / 1000}`, location.href).href;
});

scrub.addEventListener("input", () => {
  scrubbing ??= setTimeout(() => {
    scrubbing = null;
    const atEnd = scrub.valueAsNumber > Number(scrub.max) - 0.001;
    seek(atEnd ? playback.ends : playback.starts + scrub.valueAsNumber);
  }, SEEK_EVERY_MS);
});

scrub.addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!direction) return;
  event.preventDefault();
  seek(playback.clock + direction * KEY_STEP_SECONDS);
});

jump.addEventListener("change", () => jump.value && seek(Number(jump.value)));
jump.addEventListener("blur", () => {
  jump.value = "";
});

speed.addEventListener("change", () => {
  playback.speed = Number(speed.value);
});

getElement("#play").addEventListener("click", () => {
  if (!playback.playing && playback.clock >= playback.ends) seek(playback.starts);
  play(!playback.playing);
});
