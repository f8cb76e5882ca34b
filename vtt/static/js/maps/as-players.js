// The GM looks at the scene through the players' eyes, and still does after a reload.
import { activeTool, container } from "../board/canvas.js";
import { lookAsPlayers, view } from "../board/view.js";
import { $, $$, delegate, getElement } from "../dom.js";
import { on, page, store } from "../store.js";
import { pairs, setTool, tools } from "./tools.js";

const KEY = `interject-as-players-${page.seat}`;
const TORCH_SQUARES = 6;
const torch = getElement("input#standpoint-torch");

/** @typedef {{ scene?: string, place?: Pair, torch?: boolean } | null} Looking */

/** @type {Looking} */
let chosen = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
let resumes = chosen !== null;
let isPicking = false;
torch.checked = chosen?.torch ?? true;

/** @param {Looking} choice */
function look(choice) {
  chosen = choice;
  sessionStorage.setItem(KEY, JSON.stringify(choice));
  const place = choice?.scene === store.scene?.id && choice?.place;
  const glow = choice?.torch ? TORCH_SQUARES : 0;
  lookAsPlayers(choice !== null, place ? `x=${place[0]}&y=${place[1]}&glow=${glow}` : "");
}

/** @param {Pair} place */
const lookFrom = (place) => look({ scene: store.scene?.id, place, torch: torch.checked });

tools.standpoint = () => ({
  clicks: true,
  use(points) {
    lookFrom(pairs(points)[0]);
    isPicking = false;
    setTool(null);
  },
});

// The square is picked on the GM's own map, since the players' may be all black.
on("tool", () => {
  if (isPicking === (activeTool.name === "standpoint")) return;
  isPicking = !isPicking;
  if (isPicking) lookAsPlayers(false);
  else look(chosen);
});

on("frame", () => {
  if (resumes) look(chosen);
  resumes = false;
});
on("leaving-scene", () => chosen && sessionStorage.setItem(KEY, "{}"));
on("view", () => {
  const hasParty = [...view.tokens.values()].some(({ side }) => side === "party");
  const here = hasParty
    ? "This is what the players see"
    : "No players are here. This is all they know";
  getElement("#as-players-note").hidden = !view.asPlayers;
  getElement("#as-players-note p").textContent = view.ownMap
    ? "This is what a visitor would see"
    : here;
  for (const each of $$("[data-for-visitor]")) each.hidden = !view.ownMap;
  getElement("[data-tool=standpoint]").hidden = Boolean(view.scene.is_picture);
  getElement("#as-players").ariaPressed = String(view.asPlayers);
  for (const button of $$("button[data-builds]")) button.disabled = view.asPlayers;
  if (view.asPlayers && $(`[data-builds][data-tool="${activeTool.name}"]`)) setTool(null);
});

delegate("click", "#as-players", () => look(view.asPlayers ? null : {}));
delegate(
  "change",
  "#standpoint-torch",
  () => view.ownMap && chosen?.place && lookFrom(chosen.place),
);
delegate("click", "#standpoint-off", () => look({}));
delegate("click", "#as-players-off", () => {
  look(null);
  container.focus();
});
