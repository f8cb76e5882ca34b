// The socket. Delivery may lose a frame, so any gap in the numbers asks for a snapshot.
import ReconnectingWebSocket from "../vendor/partysocket/ws.js";
import { $ } from "./dom.js";
import { emit, newId, page, store } from "./store.js";

const [NO_SEAT, FULL] = [4403, 4503];
const ACK_EVERY = 100;
/** Spectators who joined together would otherwise acknowledge together. */
const ACK_AT = Math.floor(Math.random() * ACK_EVERY);
const SILENCE_MS = 25_000;

/** @type {ReconnectingSocket} */
let socket;
/** @type {number | null} */
let sequence = null;
/** @type {(() => string) | undefined} */
let wantedScene;
let received = 0;
let heardAt = Date.now();
let failures = 0;
let hasClosed = false;
/** @type {Map<string, { message: Fields, resolve: (refusal: string | null) => void }>} */
const unanswered = new Map();

/**
 * What came before anything listened.
 * @type {string[]}
 */
const early = [];
/** @type {(data: string) => void} */
let hear = (data) => void early.push(data);

/**
 * @template {SeatFrame | BroadcastFrame} F
 * @param {(frame: F) => void} onFrame
 */
export function listen(onFrame) {
  hear = (data) => receive(JSON.parse(data), onFrame);
  for (const data of early.splice(0)) hear(data);
}

/**
 * @param {{ path?: string, scene?: () => string }} options `scene` is asked at each dial and resync.
 */
export function dial({ path = "live/", scene } = {}) {
  wantedScene = scene;
  const address = location.origin.replace(/^http/, "ws") + page.base + path;
  socket = new ReconnectingWebSocket(() => (scene ? `${address}?scene=${scene()}` : address), [], {
    minReconnectionDelay: 300 + Math.random() * 700,
    maxReconnectionDelay: 4000,
    maxEnqueuedMessages: 0,
  });
  socket.addEventListener("open", opened);
  socket.addEventListener("close", closed);
  socket.addEventListener("message", ({ data }) => hear(data));

  // A phone that slept, or a connection that died quietly, closes nothing.
  const checkSilence = () => Date.now() - heardAt > SILENCE_MS && reconnect();
  setInterval(checkSilence, 2000);
  document.addEventListener("visibilitychange", checkSilence);
  addEventListener("online", reconnect);
  addEventListener("offline", () => socket.reconnect());
}

function reconnect() {
  heardAt = Date.now();
  socket.reconnect();
}

/** @param {string} type @param {object} fields */
export function send(type, fields = {}) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
}

export const isLive = () => document.body.hasAttribute("data-live");

export function resync() {
  sequence = null;
  send("resync", { scene: wantedScene?.() });
}

/**
 * Resolves to the reason for a refusal, or to null. It is sent again after a dropped connection.
 * @param {string} name
 * @param {Fields} fields
 * @returns {Promise<string | null>}
 */
export function sendCommand(name, fields) {
  if (!isLive()) {
    return Promise.resolve("You are offline, so that was not sent.");
  }
  const message = { id: newId(), name, fields, scene: store.scene?.id };
  send("command", message);
  return new Promise((resolve) => unanswered.set(message.id, { message, resolve }));
}

export const awaitsReply = () => unanswered.size > 0;

function opened() {
  if (hasClosed) emit("reconnected");
  received = failures = 0;
  for (const { message } of unanswered.values()) send("command", message);
}

/** @param {CloseEvent} event */
async function closed({ code }) {
  hasClosed = true;
  early.length = 0;
  sequence = null;
  document.body.toggleAttribute("data-live", false);
  if (code === NO_SEAT) {
    socket.close();
    emit("seat-lost");
    return location.reload();
  }
  if (code === FULL) return notice("Too many screens are open on this link. Waiting for a place…");
  const attempt = ++failures;
  const pagesLoad = attempt > 3 && (await fetch(`${page.base}door/`).catch(() => null))?.ok;
  if (attempt !== failures) return;
  notice(
    pagesLoad
      ? "The server answers, but its live connection does not open. A proxy must forward WebSockets."
      : "Offline. Reconnecting…",
  );
}

/** @param {string} text */
function notice(text) {
  // An overlay has no place for one: it would go out on the stream.
  const place = $("#connection-notice");
  if (place) Object.assign(place, { textContent: text, hidden: !text });
}

/**
 * @template {SeatFrame | BroadcastFrame} F
 * @param {SocketMessage<F>} frame
 * @param {(frame: F) => void} show
 */
function receive(frame, show) {
  heardAt = Date.now();
  if (++received % ACK_EVERY === ACK_AT) send("ack", { received });
  if (frame.type === "snapshot") {
    sequence = frame.sequence;
    show(frame);
    notice("");
    document.body.toggleAttribute("data-live", true);
  } else if (frame.type === "update" || frame.type === "beat") {
    if (sequence === null || frame.sequence <= sequence) return;
    const isNext = frame.type === "update" && frame.sequence === sequence + 1;
    if (!isNext) return resync();
    sequence = frame.sequence;
    show(frame);
  } else if (frame.type === "reply") {
    unanswered.get(frame.id)?.resolve(frame.refusal);
    unanswered.delete(frame.id);
  } else {
    const relayed = /** @type {RelayedMessage} */ (frame);
    emit(relayed.type, relayed);
  }
}
