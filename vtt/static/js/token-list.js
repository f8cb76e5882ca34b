// The board as a list, for anyone who cannot, or would rather not, use the picture.

import { doors, toggleDoor } from "./board/doors.js";
import { distance, showDistance } from "./board/grid.js";
import { middleOf } from "./board/map-data.js";
import { pickToken } from "./board/picking.js";
import { terrainUnder } from "./board/terrain.js";
import { view } from "./board/view.js";
import { choose } from "./dock.js";
import { element, getElement } from "./dom.js";
import { openPile } from "./items/handing.js";
import { openThing } from "./maps/thing-drawer.js";
import { required } from "./required.js";
import { on } from "./store.js";

const [tokenList, list] = [getElement("details#token-list"), getElement("#token-list ul")];
/** @type {Map<string, HTMLLIElement>} */
const rows = new Map();

/** @param {Token} token @param {Token | undefined} actor */
function describe(token, actor) {
  const away = actor && actor !== token && `${showDistance(distance(actor, token))} away`;
  const place = `at ${+token.x.toFixed(1)},${+token.y.toFixed(1)}`;
  const side = token.side === "npc" ? "NPC" : token.side;
  const states = [token.acting && "acting", token.readied && "readied", token.hidden && "hidden"];
  const up = token.height && `${showDistance(token.height)} up`;
  const facts = [
    side,
    place,
    terrainUnder(token).label,
    up,
    away,
    token.health_word,
    ...states,
    ...token.marks,
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {Door} door @param {Token | undefined} actor */
function describeDoor(door, actor) {
  const { x, y } = middleOf(door);
  const away = actor && `${showDistance(distance(actor, { x: x - 0.5, y: y - 0.5 }))} away`;
  const state = [door.open ? "open" : "shut", door.locked && "locked", door.secret && "secret"];
  return [`at ${+x.toFixed(1)},${+y.toFixed(1)}`, away, ...state].filter(Boolean).join(", ");
}

/** @param {Pile} pile @param {Token | undefined} actor */
function describePile(pile, actor) {
  const away = actor && `${showDistance(distance(actor, pile))} away`;
  const place = `at ${+pile.x.toFixed(1)},${+pile.y.toFixed(1)}`;
  return [place, away, pile.secret && "unseen"].filter(Boolean).join(", ");
}

/** @param {Thing} thing @param {Token | undefined} actor */
function describeThing({ kind, x, y, state, secret }, actor) {
  const square = { x: x - 0.5, y: y - 0.5 };
  const away = actor && `${showDistance(distance(actor, square))} away`;
  const place = `at ${+square.x.toFixed(1)},${+square.y.toFixed(1)}`;
  return [kind, place, away, state.toLowerCase(), secret && "secret"].filter(Boolean).join(", ");
}

function entries() {
  const actor = view.actor;
  /** @param {Token} token */
  const ofToken = (token) => ({
    id: token.id,
    name: token.name,
    facts: describe(token, actor),
    onclick: () => pickToken(token.id) || choose(token.id),
    approachable: Boolean(actor) && actor !== token,
  });
  /** @param {Door} door */
  const ofDoor = (door) => ({
    id: door.id,
    name: door.window ? "Window" : "Door",
    facts: describeDoor(door, actor),
    onclick: () => toggleDoor(door),
    approachable: false,
  });
  /** @param {Pile} pile */
  const ofPile = (pile) => ({
    id: pile.id,
    name: pile.name,
    facts: describePile(pile, actor),
    onclick: () => openPile(pile.id),
    approachable: false,
  });
  /** @param {Thing} thing */
  const ofThing = (thing) => ({
    id: thing.id,
    name: thing.name || thing.icon.replaceAll("-", " "),
    facts: describeThing(thing, actor),
    onclick: () => openThing(thing.id),
    approachable: false,
  });
  const tokens = [...view.tokens.values()];
  return [
    ...tokens.map(ofToken),
    ...view.piles.map(ofPile),
    ...doors().map(ofDoor),
    ...view.things.map(ofThing),
  ];
}

/** @param {string} id */
function newRow(id) {
  const go = element("button", { className: "small" }, "Go to");
  go.dataset.approach = id;
  const row = element("li", {}, element("button"), go);
  if (view.tokens.has(id)) row.dataset.menu = id;
  return row;
}

function draw() {
  if (!tokenList.open) return;
  const wanted = entries();
  const ids = new Set(wanted.map(({ id }) => id));
  for (const [id, row] of rows) if (!ids.has(id) && rows.delete(id)) row.remove();
  for (const { id, name, facts, onclick, approachable } of wanted) {
    if (!rows.has(id)) rows.set(id, list.appendChild(newRow(id)));
    const [button, go] = required(rows.get(id)).children;
    Object.assign(button, { onclick }).replaceChildren(element("b", {}, name), ` ${facts}`);
    Object.assign(go, { hidden: !approachable, ariaLabel: `Go to ${name}` });
  }
}

tokenList.addEventListener("toggle", draw);
on(["frame", "actor", "view", "map-data"], draw);
