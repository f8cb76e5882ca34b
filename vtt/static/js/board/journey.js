// The party on a region map: one marker in place of its tokens, its trail, and its route.
import { lastOf } from "../required.js";
import { plays, store } from "../store.js";
import { CELL, centre, pixels } from "./grid.js";
import { view } from "./view.js";

/** They lie on a map, and so look the same in either theme. */
const [ROUTE, TRAIL, RIM] = ["#b3261e", "#3a2a1a", "#fff6e0"];

export const drawnJourney = new Konva.Group({ listening: false });

/**
 * The marker is the token of someone whom this seat plays, so that it is dragged like any other.
 * @returns {Token[]}
 */
export function tokensOnShow() {
  const tokens = [...view.tokens.values()];
  if (!view.scene.journey) return tokens;
  const party = tokens.filter(({ side }) => side === "party");
  const one =
    party.find(({ id }) => id === store.actor) ?? party.find(({ id }) => plays(id)) ?? party[0];
  const others = tokens.filter(({ side }) => side !== "party");
  if (!one) return others;
  const look = { name: "The party", icon: "flying-flag", portrait: "", colour: "indigo" };
  const state = { health: 1, health_word: "", marks: [], down: false, readied: false, height: 0 };
  return [...others, { ...one, ...look, ...state }];
}

/** @param {Pair} hex */
const middleOf = ([x, y]) => pixels(centre({ x, y }));

/** @param {Pair[]} hexes @param {LineStyle} look */
function through(hexes, look) {
  const points = hexes.map(middleOf).flatMap(({ x, y }) => [x, y]);
  return new Konva.Line({ points, lineCap: "round", lineJoin: "round", ...look });
}

export function drawJourney() {
  drawnJourney.destroyChildren();
  if (!view.scene.journey) return;
  const { at, route, trail } = view.scene.journey;
  drawnJourney.add(through([...trail, at], { stroke: TRAIL, strokeWidth: 5, dash: [0.1, 11] }));
  if (!route.length) return;
  const ink = { fill: ROUTE, stroke: RIM, strokeWidth: 2 };
  drawnJourney.add(
    through([at, ...route], { stroke: RIM, strokeWidth: 7, opacity: 0.7 }),
    through([at, ...route], { stroke: ROUTE, strokeWidth: 3.5, dash: [10, 8] }),
    new Konva.Circle({ ...middleOf(lastOf(route)), radius: CELL / 2 - 8, stroke: ROUTE }),
    ...route.slice(0, -1).map((hex) => new Konva.Circle({ ...middleOf(hex), radius: 4, ...ink })),
  );
}
