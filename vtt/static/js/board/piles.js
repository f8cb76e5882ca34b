// Draws the scene's piles and chests. One that a token stands on shows at that token's corner.
import { page } from "../store.js";
import { colour, layers } from "./canvas.js";
import { CELL, centre, pixels } from "./grid.js";
import { view } from "./view.js";

const CHEST = "M-16-3a9 9 0 0 1 9-9h14a9 9 0 0 1 9 9v15h-32zM-16-1h13M3-1h13M-3-4h6v8h-6z";
const SACK = "M-4-7-8-14H8L4-7C14-1 17 14 7 14H-7C-17 14-14-1-4-7zM-6-7H6";

export const drawnPiles = new Konva.Group({ name: "piles" });
layers.tokens.add(drawnPiles);

/** @param {Pile} pile */
const isCovered = ({ x, y }) =>
  [...view.tokens.values()].some(
    (each) =>
      x > each.x - 0.5 &&
      x < each.x + each.size - 0.5 &&
      y > each.y - 0.5 &&
      y < each.y + each.size - 0.5,
  );

/** @param {Pile} pile */
function drawPile(pile) {
  const draggable = page.isGm && !view.asPlayers;
  const group = new Konva.Group({ id: pile.id, name: "pile", draggable, ...pixels(centre(pile)) });
  const shape = new Konva.Path({
    data: pile.chest ? CHEST : SACK,
    fill: "#c9953c",
    stroke: "#2b1d08",
    strokeWidth: 2,
    lineJoin: "round",
    dash: pile.secret ? [3, 3] : undefined,
    opacity: pile.secret ? 0.6 : 1,
    shadowColor: colour("token-rim"),
    shadowBlur: 3,
    hitStrokeWidth: 10,
  });
  const covered = isCovered(pile);
  const [scale, shift] = covered ? [0.65, CELL * 0.36] : [1.15, 0];
  group.add(
    shape.setAttrs({ scaleX: scale, scaleY: scale, x: pile.chest ? -shift : shift, y: -shift }),
  );
  drawnPiles.add(group);
}

export function drawPiles() {
  if (drawnPiles.children.some((each) => each.isDragging())) return;
  drawnPiles.destroyChildren().moveToTop();
  for (const pile of view.piles) drawPile(pile);
}

/** Their names find room among those of the tokens. */
export const namedPiles = () =>
  view.piles
    .filter((pile) => !isCovered(pile))
    .map((pile) => ({
      id: pile.id,
      ...pixels(centre(pile)),
      radius: CELL / 2 - 8,
      forms: [pile.name],
      stands: false,
    }));
