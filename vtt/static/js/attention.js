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

function chime() {
  audio ??= new AudioContext();
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.14;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

function attentionNeeded() {
  if ($(".prompt.mine:not(.request)")) return "Your answer";
  if ($(".knock")) return "Someone is knocking";
  if (store.mine.some((id) => store.tokens.get(id)?.acting)) return "Your turn";
  if ($(".prompt.mine")) return "Your roll";
  const waiting = Object.keys(store.activity).find((key) => store.activity[key].waiting === "you");
  return waiting ? `${store.scenes[waiting]} waits for you` : "";
}

on("frame", () => {
  const news = $$("[data-announce]");
  for (const { id, dataset } of news) if (!announced.has(id)) announce(dataset.announce);
  announced = new Set(news.map(({ id }) => id));
  const now = attentionNeeded();
  const title = `${getElement("h1").textContent} · Interject`;
  document.title = now ? `● ${now} · ${title}` : title;
  document.body.classList.toggle("called", Boolean(now));
  const fresh = now && now !== calling;
  calling = now;
  if (!fresh) return;
  // Prompts and knocks announce themselves.
  if (now === "Your turn" || !news.length) announce(now);
  if (!wanted()) return;
  chime();
  navigator.vibrate?.(120);
  // Browsers on phones have no such constructor, and there the chime and the buzz must do.
  const canNotify = window.Notification?.permission === "granted" && !navigator.maxTouchPoints;
  if (document.hidden && canNotify) new Notification(now, { body: title, tag: "interject" });
});

toggle.ariaPressed = String(wanted());
toggle.addEventListener("click", () => {
  localStorage.setItem(KEY, wanted() ? "off" : "on");
  toggle.ariaPressed = String(wanted());
  if (!wanted()) return;
  chime();
  window.Notification?.requestPermission();
});
