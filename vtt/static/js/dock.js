// Whose actions are in the dock. It follows the turn, until someone picks another character.

import "./all-actions.js";
import { $, $$, delegate, getElement } from "./dom.js";
import { favouritesQuery } from "./favourites.js";
import { concernsScreen } from "./frames.js";
import { close, redraw, show, sourceOf } from "./requests.js";
import { required } from "./required.js";
import { emit, on, page, plays, store } from "./store.js";

const [tray, composer, drawer] = [
  getElement("#tray"),
  getElement("#composer"),
  getElement("#drawer"),
];
/** @type {string[]} */
let wereActing = [];
/** @type {number | null} */
let round = null;
let waiting = false;
/** @type {number | undefined} */
let timer;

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
  if (store.actor !== id) close(composer);
  store.actor = id;
  emit("actor");
  refresh();
}

/** Within a turn it says what is where, and the server moves nothing. @param {string} actor */
function trayAddress(actor) {
  const [query, turn] = [favouritesQuery(), document.getElementById(`tray-${actor}`)?.dataset.turn];
  if (turn) {
    query.append("turn", turn);
    for (const { dataset } of $$("[data-action], [data-gap]", tray)) {
      query.append("slot", required(dataset.action ?? dataset.gap));
    }
  }
  return `character/${actor}/tray/${String(query) && `?${query}`}`;
}

function refresh() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    show(tray, store.actor ? trayAddress(store.actor) : "tray/");
    // Unless one of its actions has been pressed, and that form is on its way.
    if (sourceOf(composer)?.endsWith("/actions/")) redraw(composer);
  }, 20);
}

delegate("click", "[data-favourite]", () => {
  $(".tray", tray)?.removeAttribute("data-turn"); // A new favourite goes first at once.
  refresh();
});

on("leaving-scene", () => {
  close(composer);
  // The old tray's buttons must not be pressed while the new one is on its way.
  close(tray);
});

on("frame", (frame) => {
  if (!concernsScreen(frame)) return;
  const acting = [...store.tokens.values()].filter((t) => t.acting && plays(t.id)).map((t) => t.id);
  const newcomer = acting.find((id) => !wereActing.includes(id));
  const current =
    store.actor && store.tokens.has(store.actor) && plays(store.actor) ? store.actor : null;
  const next = newcomer && !acting.some((id) => id === current) ? newcomer : current;
  const actor = next ?? store.mine.find((id) => store.tokens.has(id)) ?? null;

  // Off its turn, a character's tray changes only with the character, the round or a wait.
  const turn = required(store.turn);
  const idle = actor && turn.round && ![...acting, ...wereActing].includes(actor);
  const tokenChanged = actor !== null && actor in frame.tokens;
  const touched = tokenChanged || frame.changed.some((id) => id === actor);
  const movedOn = round !== turn.round || waiting !== turn.waiting;
  const stale = frame.type === "snapshot" || !idle || touched || page.isGm || movedOn;
  [wereActing, round, waiting] = [acting, turn.round, turn.waiting];
  if (actor !== store.actor) setActor(actor);
  else if (stale) refresh();
  // Who is in reach changes as tokens move.
  if (tokenChanged && $("[data-far], .too-far", composer)) redraw(composer);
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
