// Whose actions are in the dock. The server sends the tray, and has it follow the turn.

import "./all-actions.js";
import { send } from "./connection.js";
import { $, $$, delegate, getElement } from "./dom.js";
import { favourites } from "./favourites.js";
import { concernsScreen } from "./frames.js";
import { close, draw, redraw, show, sourceOf } from "./requests.js";
import { emit, on, page, plays, store } from "./store.js";

const [tray, composer, drawer] = [
  getElement("#tray"),
  getElement("#composer"),
  getElement("#drawer"),
];
let picks = 0;
/** Those who could act at the last pick or tray. @type {string[]} */
let acting = [];
/** One that came before its token did. @type {RelayedEvents["tray"] | null} */
let early = null;

/** @param {string} id */
export const openSheet = (id) => show(drawer, `character/${id}/`);

/**
 * What a click on a token or a name means when nothing is being picked.
 * @param {string} id
 */
export function choose(id) {
  if (plays(id) && store.actor !== id) setActor(id);
  else openSheet(id);
}

/** @param {string | null} id */
export function setActor(id) {
  acting = [...store.tokens.values()].filter((token) => token.acting).map((token) => token.id);
  noteActor(id);
  pick();
}

/** @param {string | null} id */
function noteActor(id) {
  if (store.actor === id) return;
  close(composer);
  store.actor = id;
  emit("actor");
}

/** Within a turn it says what is where, and the server moves nothing. */
function pick({ afresh = false } = {}) {
  const turn = afresh ? null : document.getElementById(`tray-${store.actor}`)?.dataset.turn;
  const slots = $$("[data-action], [data-gap]", tray).map(
    ({ dataset }) => dataset.action ?? dataset.gap,
  );
  const wanted = { character: store.actor, favourites: [...favourites], acting, turn, slots };
  early = null;
  send("pick", { pick: { number: ++picks, ...wanted } });
}

/** @param {RelayedEvents["tray"]} frame */
function showTray(frame) {
  if (frame.number !== picks) return;
  early = frame.character && !store.tokens.has(frame.character) ? frame : null;
  if (early) return;
  acting = frame.acting;
  noteActor(frame.character);
  draw(tray, frame.html);
}

function redrawList() {
  // Unless one of its actions has been pressed, and that form is on its way.
  if (sourceOf(composer)?.endsWith("/actions/")) redraw(composer);
}

on("tray", showTray);

delegate("click", "[data-favourite]", () => pick({ afresh: true }));

on("leaving-scene", () => {
  close(composer);
  // The old tray's buttons must not be pressed while the new one is on its way.
  tray.replaceChildren();
});

on("frame", (frame) => {
  const isLost = store.actor && !(store.tokens.has(store.actor) && plays(store.actor));
  if (isLost) noteActor(null);
  if (isLost || frame.type === "snapshot") pick();
  else if (early) showTray(early);
  if (concernsScreen(frame)) redrawList();
  // Who is in reach changes as tokens move.
  const moved = store.actor !== null && store.actor in frame.tokens;
  if (moved && $("[data-far], .too-far", composer)) redraw(composer);
});

on("opened", ({ pane, by }) => {
  if (pane !== composer) return;
  tray.inert = true;
  composer.dataset.opener = by.id.startsWith("listed-") ? "open-actions" : by.id;
  const typed = $("#tray-search, input[name=words], .input-text input[value='']", composer);
  const keyboard = matchMedia("(pointer: fine)").matches;
  ((keyboard && typed) || $("button.primary", composer) || $("button", composer))?.focus();
  // The last button stays in sight by itself, so a long form starts at its top.
  if (!(keyboard && typed)) composer.scrollTop = 0;
});

on("closed", ({ pane, hadFocus }) => {
  if (pane !== composer) return;
  tray.inert = false;
  if (hadFocus) document.getElementById(composer.dataset.opener ?? "")?.focus();
});

on("command-done", (sender) => {
  if (!page.isGm && sender.closest("#drawer-new-character")) close(composer);
});

delegate("click", "[data-character]", ({ dataset }) => choose(dataset.character));

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") close(drawer.firstChild ? drawer : composer);
});
