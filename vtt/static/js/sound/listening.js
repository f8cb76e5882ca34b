// Plays what this screen should hear: one loop, and over it a track that is played once.
import { getElement } from "../dom.js";
import { toast } from "../notices.js";
import { on, page } from "../store.js";

const [VOLUME, MUTED, LOOP] = ["interject-volume", "interject-muted", "interject-loop"];
/** A track that began less than this many seconds ago is heard from its start. */
const LATE = 3;
const UNDER_ANOTHER = 0.35;

const [mute, start] = [getElement("#mute"), getElement("#start-sound")];
const volume = getElement("input#volume");

/**
 * @typedef {{ track: string, since: number }} Playing `since` is by this device's clock.
 * @typedef {{ audio: HTMLAudioElement, gain?: GainNode, id: string, now: Playing | null }} Channel
 */
/** @type {Channel[]} */
const channels = [true, false].map((loop) => ({
  audio: Object.assign(new Audio(), { loop, preload: "none" }),
  id: "",
  now: null,
}));
const [looped, once] = channels;
/** @type {AudioContext | undefined} */
let context;
let isSilenced = false;

const seconds = () => Date.now() / 1000;
const isMuted = () => localStorage.getItem(MUTED) === "on";
const shouldSound = (/** @type {Channel} */ { now }) => Boolean(now) && !isMuted() && !isSilenced;

/** An iPhone ignores an element's own volume, so each goes through a gain. */
function connect() {
  if (context) return context;
  context = new AudioContext();
  context.addEventListener("statechange", showControls);
  // Or an iPhone's ring switch would silence it.
  if ("audioSession" in navigator)
    Object.assign(navigator.audioSession ?? {}, { type: "playback" });
  for (const channel of channels) {
    channel.gain = new GainNode(context, { gain: 0 });
    context
      .createMediaElementSource(channel.audio)
      .connect(channel.gain)
      .connect(context.destination);
  }
  return context;
}

/** A loop begins when this tab first hears it, and a reload goes on from there. */
function loopOf(/** @type {string} */ track) {
  /** @type {Playing | null} */
  const kept = JSON.parse(sessionStorage.getItem(LOOP) ?? "null");
  const loop = kept?.track === track ? kept : { track, since: seconds() };
  sessionStorage.setItem(LOOP, JSON.stringify(loop));
  return track ? loop : null;
}

/** @param {Channel} channel @param {string} id @param {() => Playing | null} find */
function tune(channel, id, find) {
  if (channel.id === id) return;
  const { audio } = Object.assign(channel, { id, now: find() });
  audio.pause();
  if (channel.now) audio.src = `${page.base}sound/tracks/${channel.now.track}/`;
  else audio.removeAttribute("src");
  audio.load();
}

/** Goes to where the track has got to by now. */
function catchUp(/** @type {Channel} */ channel) {
  const { audio, now } = channel;
  const passed = now ? seconds() - now.since : 0;
  if (passed < LATE || Number.isNaN(audio.duration)) return;
  if (audio.loop) audio.currentTime = Number.isFinite(audio.duration) ? passed % audio.duration : 0;
  else if (passed < audio.duration) audio.currentTime = passed;
  else finish(channel);
}

/** @param {Channel} channel */
function finish(channel) {
  channel.now = null;
  update();
}

function update() {
  const level = (Number(volume.value) / 100) ** 2;
  for (const channel of channels) {
    const { audio } = channel;
    if (!shouldSound(channel)) {
      audio.pause();
      continue;
    }
    const { currentTime, state } = connect();
    const share = channel === looped && once.now ? UNDER_ANOTHER : 1;
    channel.gain?.gain.setTargetAtTime(level * share, currentTime, channel === once ? 0.002 : 0.2);
    if (state !== "running") context?.resume();
    // A refusal leaves it paused, and the button then asks for a press.
    if (audio.paused) audio.play().catch(showControls);
  }
  showControls();
}

function showControls() {
  const isBlocked = (/** @type {Channel} */ each) =>
    shouldSound(each) && (each.audio.paused || context?.state !== "running");
  mute.hidden = channels.every(({ now }) => !now) && !isMuted();
  mute.ariaPressed = String(isMuted());
  start.hidden = !channels.some(isBlocked);
}

/** For a broadcast that is wound back or behind its curtain. @param {boolean} silenced */
export function silence(silenced) {
  isSilenced = silenced;
  update();
}

on("frame", ({ data, now, at }) => {
  if (!data.sound || isSilenced) return;
  // How far this device's clock is ahead of the table's, a broadcast's delay included.
  const ahead = seconds() - (now ?? at ?? 0);
  const { loop = "", once: cue } = data.sound;
  tune(looped, loop, () => loopOf(loop));
  tune(once, cue ? `${cue.track} ${cue.since}` : "", () =>
    cue && seconds() < cue.until + ahead ? { track: cue.track, since: cue.since + ahead } : null,
  );
  update();
});

for (const channel of channels) {
  const { audio } = channel;
  for (const type of ["loadedmetadata", "play"])
    audio.addEventListener(type, () => catchUp(channel));
  audio.addEventListener("ended", () => finish(channel));
  audio.addEventListener("error", () => {
    // The next snapshot, as after a lost connection, tries it again.
    channel.id = "";
    if (page.isGm) toast("That track has been deleted, or this browser cannot play it.");
    finish(channel);
  });
}

// Browsers allow sound only from a press, and Safari asks that of each element.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    for (const { audio, now } of channels) if (!now) audio.load();
    update();
  });
}

volume.value = localStorage.getItem(VOLUME) ?? "70";
volume.addEventListener("input", () => {
  localStorage.setItem(VOLUME, volume.value);
  update();
});
mute.addEventListener("click", () => localStorage.setItem(MUTED, isMuted() ? "off" : "on"));
addEventListener("storage", ({ key }) => {
  if (key === VOLUME) volume.value = localStorage.getItem(VOLUME) ?? volume.value;
  if (key === VOLUME || key === MUTED) update();
});
showControls();
