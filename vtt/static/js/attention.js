// Makes sure that a turn or a prompt is noticed: the tab's title, and if wanted a chime.

import { $, $$, getElement } from "./dom.js";
import { announce } from "./notices.js";
import { on, store } from "./store.js";

const KEY = "interject-alerts";
const toggle = getElement("#alerts");
/** @type {Set<string>} */
let announced = new Set();
let calling = "";
/** @type {AudioContext | undefined} */
let audio;

const wanted = () => localStorage.getItem(KEY) === "on";

// A page's own notifications need https or this computer, and phones have none.
const canNotify = () =>
  isSecureContext &&
  "Notification" in window &&
  Notification.permission !== "denied" &&
  !matchMedia("(hover: none)").matches;

function describe() {
  toggle.ariaPressed = String(wanted());
  toggle.title = `A chime${canNotify() ? ", and a notification," : ""} when it is your turn`;
}

/** Browsers start or resume sound only during a press, and phones suspend it when they lock. */
function allowSound() {
  if (!wanted()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

function chime() {
  if (!audio) return;
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.14;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

/** @returns {{ text: string, isTurn?: boolean }} */
function attentionNeeded() {
  if ($(".prompt.mine:not(.request)")) return { text: "Your answer" };
  if ($(".knock")) return { text: "Someone is knocking" };
  if (store.mine.some((id) => store.tokens.get(id)?.acting)) {
    return { text: "Your turn", isTurn: true };
  }
  if ($(".prompt.mine")) return { text: "Your roll" };
  const waiting = Object.keys(store.activity).find((key) => store.activity[key].waiting === "you");
  return { text: waiting ? `${store.scenes[waiting]} waits for you` : "" };
}

on("frame", () => {
  const news = $$("[data-announce]");
  for (const { id, dataset } of news) if (!announced.has(id)) announce(dataset.announce);
  announced = new Set(news.map(({ id }) => id));
  const { text: now, isTurn } = attentionNeeded();
  const title = `${getElement("h1").textContent} · Interject`;
  document.title = now ? `● ${now} · ${title}` : title;
  document.body.classList.toggle("called", Boolean(now));
  const fresh = now && now !== calling;
  calling = now;
  if (!fresh) return;
  // Prompts and knocks announce themselves.
  if (isTurn || !news.length) announce(now);
  if (!wanted()) return;
  // A chime for a suspended context would sound late, at the next press.
  if (audio?.state === "running") chime();
  // eslint-disable-next-line tscompat/tscompat -- Safari has none, and does without.
  navigator.vibrate?.(120);
  if (document.hidden && canNotify() && Notification.permission === "granted") {
    new Notification(now, { body: title, tag: "interject" });
  }
});

describe();
allowSound();
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, allowSound);
toggle.addEventListener("click", () => {
  localStorage.setItem(KEY, wanted() ? "off" : "on");
  describe();
  if (!wanted()) return;
  allowSound();
  chime();
  if (canNotify()) Notification.requestPermission().then(describe);
});
