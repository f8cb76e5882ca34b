// Closing in and falling back on a picture scene, by a button or by dragging a portrait.
import { selected } from "../board/selection.js";
import { $, $$, closestTo, delegate, element, getElement } from "../dom.js";
import { openPile } from "../items/handing.js";
import { edit } from "../maps/tools.js";
import { lastOf } from "../required.js";
import { newKey, on, page, plays, store } from "../store.js";

/** @typedef {{ key: string, label: string, run: () => unknown }} Choice */

const cast = getElement("#cast");
/** @type {Choice[]} */
let choices = [];
/** @type {DOMStringMap | null} */
let dragged = null;

const actor = () => (store.actor && plays(store.actor) ? store.tokens.get(store.actor) : undefined);

/** The GM moves anyone freely, unless it is their turn. @param {Token} token */
const byTheRules = (token) => !page.isGm || token.acting;

/** @param {Token} token @param {number} place */
const go = (token, place) =>
  byTheRules(token)
    ? edit("go_to_place", { character: token.id, place })
    : edit("put_in_place", { characters: [token.id], place });

/** The places are listed from the foes' end to the party's. @param {Token} token */
function rearOf({ side }) {
  const places = $$("[data-place]", cast).map(({ dataset }) => Number(dataset.place));
  return side === "party" ? lastOf(places) : places[0];
}

/** @param {Token} token @returns {Choice[]} */
function moves(token) {
  const opposed = token.side === "party" ? "foe" : "party";
  const [foe] = [...store.tokens.values()]
    .filter(({ side, down, hidden, x }) => side === opposed && !down && !hidden && x !== token.x)
    .sort((a, b) => Math.abs(a.x - token.x) - Math.abs(b.x - token.x));
  const ways = [
    { key: "in", label: "Close in", place: foe?.x ?? 0 },
    ...(foe?.x ? [{ key: "near", label: "Come near", place: 0 }] : []),
    { key: "back", label: "Fall back", place: rearOf(token) },
  ];
  return ways
    .filter(({ place }) => place !== token.x)
    .map(({ key, label, place }) => ({ key, label, run: () => go(token, place) }));
}

/** @param {Token[]} tokens @returns {Choice[]} */
function marks(tokens) {
  const characters = tokens.map(({ id }) => id);
  /** @param {string} label @param {object} where */
  const mark = (label, where) => ({
    key: label,
    label,
    run: () => edit("put_in_place", { characters, ...where }),
  });
  return [
    ...(tokens.some(({ x }) => x) ? [mark("Mark near", { place: 0 })] : []),
    ...(tokens.some((each) => each.x !== rearOf(each)) ? [mark("Mark far off", {})] : []),
  ];
}

async function addChest() {
  const key = newKey();
  if (await edit("add_pile", { key, chest: true, x: 0, y: 0 })) openPile(key);
}

function draw() {
  const [bar, token] = [$("#cast-moves"), actor()];
  if (!bar) return;
  for (const face of $$("[data-face]", cast)) face.draggable = plays(face.dataset.face);
  const several = page.isGm ? selected() : [];
  const tokens = several.length || !token ? several : [token];
  choices = [
    ...(token && !several.length && byTheRules(token) ? moves(token) : []),
    ...(page.isGm ? [...marks(tokens), { key: "chest", label: "Add a chest", run: addChest }] : []),
  ];
  const who = tokens.length > 1 ? `${tokens.length} selected` : (tokens[0]?.name ?? "");
  const shown = [who, ...choices.map(({ label }) => label)].join();
  if (bar.dataset.shown === shown) return;
  bar.dataset.shown = shown;
  const hadFocus = bar.contains(document.activeElement);
  const buttons = choices.map(({ key, label }) =>
    element("button", { className: "small", value: key }, label),
  );
  bar.replaceChildren(element("b", {}, who), ...buttons);
  if (hadFocus) buttons[0]?.focus();
}

on(["frame", "actor", "selection"], draw);
// A second click would land on the button for the way back.
delegate("click", "#cast-moves button", ({ value }, { detail }) => {
  if (detail <= 1) choices.find(({ key }) => key === value)?.run();
});
delegate("click", "[data-approach]", ({ dataset }) => {
  const [token, other] = [actor(), store.tokens.get(dataset.approach)];
  if (store.scene?.is_picture && token && other) go(token, other.x);
});

cast.addEventListener("dragstart", (event) => {
  dragged = closestTo(event, "[draggable=true]")?.dataset ?? null;
  event.dataTransfer?.setData("application/x-interject-cast", "");
  // The empty places open up only afterwards, since a drag ends if its source moves as it starts.
  setTimeout(() => cast.classList.toggle("dragging", Boolean(dragged)));
});
cast.addEventListener("dragend", () => {
  dragged = null;
  cast.classList.remove("dragging");
});
cast.addEventListener("dragover", (event) => {
  if (dragged && closestTo(event, "[data-place]")) event.preventDefault();
});
cast.addEventListener("drop", (event) => {
  const target = closestTo(event, "[data-place]");
  if (!dragged || !target) return;
  event.preventDefault();
  const [place, token] = [Number(target.dataset.place), store.tokens.get(dragged.face ?? "")];
  const pile = store.piles.find(({ id }) => id === dragged?.pile);
  if (token && token.x !== place) go(token, place);
  else if (pile && pile.x !== place) edit("move_pile", { pile: pile.id, x: place, y: pile.y });
});
