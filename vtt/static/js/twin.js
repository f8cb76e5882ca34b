// The board as a list, for anyone who cannot, or would rather not, use the picture.
import { distance, showDistance } from "./board/grid.js";
import { pickToken } from "./board/picking.js";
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

function draw() {
  if (!twin.open) return;
  for (const [id, row] of rows) if (!store.tokens.has(id) && rows.delete(id)) row.remove();
  for (const token of store.tokens.values()) {
    if (!rows.has(token.id)) {
      const onclick = () => pickToken(token.id) || choose(token.id);
      rows.set(token.id, list.appendChild(element("li", {}, element("button", { onclick }))));
    }
    const facts = describe(token, store.tokens.get(store.actor));
    rows.get(token.id).firstChild.replaceChildren(element("b", {}, token.name), ` ${facts}`);
  }
}

twin.addEventListener("toggle", draw);
on("frame", draw);
on("actor", draw);
