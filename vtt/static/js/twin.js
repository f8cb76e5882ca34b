// The board as a list, for anyone who cannot, or would rather not, use the picture.
import { middleOf } from "./board/chart.js";
import { doors, work } from "./board/doors.js";
import { distance, showDistance } from "./board/grid.js";
import { pickToken } from "./board/picking.js";
import { view } from "./board/view.js";
import { choose } from "./dock.js";
import { $, element, on, store } from "./store.js";

const [twin, list] = [$("#twin"), $("#twin ul")];
const rows = new Map();

function describe(token, actor) {
  const away = actor && actor !== token && `${showDistance(distance(actor, token))} away`;
  const place = `at ${+token.x.toFixed(1)},${+token.y.toFixed(1)}`;
  const side = token.side === "party" ? "party" : "foe";
  const facts = [side, place, away, token.health_word, token.hidden && "hidden", ...token.marks];
  return facts.filter(Boolean).join(", ");
}

function describeDoor(door, actor) {
  const { x, y } = middleOf(door);
  const away = actor && `${showDistance(distance(actor, { x: x - 0.5, y: y - 0.5 }))} away`;
  const state = [door.open ? "open" : "shut", door.locked && "locked", door.secret && "secret"];
  return [`at ${+x.toFixed(1)},${+y.toFixed(1)}`, away, ...state].filter(Boolean).join(", ");
}

function entries() {
  const actor = view.tokens.get(store.actor);
  return new Map([
    ...[...view.tokens.values()].map((token) => [
      token.id,
      [token.name, describe(token, actor), () => pickToken(token.id) || choose(token.id)],
    ]),
    ...doors().map((door) => [door.id, ["Door", describeDoor(door, actor), () => work(door)]]),
  ]);
}

function draw() {
  if (!twin.open) return;
  const wanted = entries();
  for (const [id, row] of rows) if (!wanted.has(id) && rows.delete(id)) row.remove();
  for (const [id, [name, facts, onclick]] of wanted) {
    if (!rows.has(id)) rows.set(id, list.appendChild(element("li", {}, element("button"))));
    const button = Object.assign(rows.get(id).firstChild, { onclick });
    button.replaceChildren(element("b", {}, name), ` ${facts}`);
  }
}

twin.addEventListener("toggle", draw);
for (const event of ["frame", "actor", "view", "chart"]) on(event, draw);
