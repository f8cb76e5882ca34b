// Moving a token, by dragging it, with the arrow keys, or by naming whom it goes to.
import { send, sendCommand } from "../connection.js";
import { setActor } from "../dock.js";
import { $, ARROWS, delegate } from "../dom.js";
import { announce, toast } from "../notices.js";
import { lastOf } from "../required.js";
import { on, page, plays, store } from "../store.js";
import { isPinching } from "./camera.js";
import { activeTool, container, layers } from "./canvas.js";
import { CELL, HEX_ROW, isHex, pathLength, SLACK, showDistance, snap, turned } from "./grid.js";
import { routeTo, stepsBeside } from "./pathfinding.js";
import { selected } from "./selection.js";
import { pathCost, toTheShore } from "./terrain.js";
import { isAhead, showAhead, sync } from "./tokens.js";
import { measure, trail } from "./trail.js";
import { view } from "./view.js";

const PREVIEW_MS = 120;
/** The server's answer may come before its update, but not by more than this. */
const UPDATE_MS = 500;

const drawn = new Konva.Group();
layers.overlay.add(drawn);

/**
 * The move being planned: the token's place, any waypoints, and last where it would end.
 * @type {{ token: Token, places: Place[], dragged?: boolean, shiftKey?: boolean } | null}
 */
let plan = null;
let previewedAt = 0;

/** @param {Token} token @param {boolean} [shiftKey] */
const isFree = (token, shiftKey) => page.isGm && (shiftKey || !token.acting);

/**
 * The places, with whatever turns a walk must take between them.
 * @param {Place[]} places
 * @param {boolean} freely
 */
const routed = (places, freely) =>
  places.flatMap((place, n) => (n && !freely ? routeTo(places[n - 1], place) : [place]));

/**
 * How far the rules let the token move now, if its tray says.
 * @param {Token} token
 */
function allowance({ id }) {
  const reach = $(`#tray-${id}`)?.dataset.reach;
  return reach ? Number(reach) : null;
}

function draw() {
  drawn.destroyChildren();
  if (plan) {
    const { token } = plan;
    const freely = isFree(token, plan.shiftKey);
    const places = routed(plan.places, freely);
    const byTheRules = token.acting && !freely;
    drawn.add(trail(byTheRules ? toTheShore(places) : places, freely ? null : allowance(token)));
  }
  layers.overlay.batchDraw();
}

function drop() {
  plan = null;
  draw();
}

/**
 * The GM places a token freely, unless it is that token's turn and Shift is not held.
 * @param {Token} token
 * @param {Place[]} places
 * @param {boolean} [shiftKey]
 */
function move(token, places, shiftKey) {
  const freely = isFree(token, shiftKey);
  const [, ...path] = routed(places, freely).map(({ x, y }) => [x, y]);
  return freely ? { character: token.id, at: path.at(-1) } : { character: token.id, path };
}

/**
 * However many tokens move, it is one command, and so one step to undo.
 * @param {ReturnType<typeof move>[]} moves
 */
function sendMoves(moves) {
  const [places, drags] = [moves.filter(({ at }) => at), moves.filter(({ path }) => path)];
  return moves.length > 1
    ? sendCommand("move_several", { places, drags })
    : sendCommand(places.length ? "place" : "drag", moves[0]);
}

/**
 * The rest of a selection keeps its formation, except that a turn in a fight moves only its token.
 * Resolves to whether a move was sent.
 * @param {boolean} [shiftKey]
 */
async function make(shiftKey) {
  if (!plan) return false;
  const { places } = plan;
  const token = view.tokens.get(plan.token.id);
  drop();
  if (!token || !pathLength(places)) return false;
  const [dx, dy] = [lastOf(places).x - token.x, lastOf(places).y - token.y];
  const leads = selected().includes(token) && (!token.acting || isFree(token, shiftKey));
  const followers = leads ? selected().filter((each) => each !== token) : [];
  /** @type {{ token: Token, places: Place[] }[]} */
  const walks = followers
    .filter((each) => plays(each.id))
    .map((each) => ({
      token: each,
      places: [each, snap({ x: each.x + dx, y: each.y + dy }, each.size)],
    }));
  walks.unshift({ token, places });
  for (const walk of walks) showAhead(walk.token, lastOf(walk.places));
  const refusal = await sendMoves(walks.map((walk) => move(walk.token, walk.places, shiftKey)));
  if (refusal) toast(page.isGm ? `${refusal} ${howToPlace()}` : refusal);
  for (const walk of walks) putRight(walk.token.id, refusal ? 0 : UPDATE_MS);
  return true;
}

/**
 * The update that moves a token puts it to rest. This is for one that did not move after all.
 * @param {string} id
 * @param {number} delay
 */
function putRight(id, delay) {
  if (isAhead(id)) setTimeout(() => sync(id, { glide: true }), delay);
}

const howToPlace = () =>
  matchMedia("(pointer: coarse)").matches
    ? "To place it anyway, use Bring here under Characters."
    : "Hold Shift to place it anyway.";

layers.tokens.on("dragstart", ({ target }) => {
  const token = view.tokens.get(target.id());
  if (!token) return;
  plan = { token, places: [token, token], dragged: true };
});

layers.tokens.on("dragmove", ({ target, evt }) => {
  if (!plan) return;
  const { id, size, side } = plan.token;
  const place = snap({ x: target.x() / CELL - size / 2, y: target.y() / CELL - size / 2 }, size);
  const last = lastOf(plan.places);
  if (last.x === place.x && last.y === place.y) return;
  plan.places.splice(-1, 1, place);
  plan.shiftKey = evt.shiftKey;
  draw();
  if (Date.now() - previewedAt < PREVIEW_MS || side !== "party") return;
  previewedAt = Date.now();
  send("ghost", { character: id, x: place.x, y: place.y });
});

layers.tokens.on("dragend", async ({ target, evt }) => {
  const id = target.id();
  // Konva passes on the mouse or touch event that ended the drag, or none if a script did.
  const event = /** @type {Partial<MouseEvent & TouchEvent> | undefined} */ (evt);
  if (isPinching() || event?.touches?.length) drop();
  if (!(await make(event?.shiftKey))) sync(id, { glide: true });
  if (view.tokens.get(id)?.acting && store.actor !== id) setActor(id);
});

/**
 * Next to the other token, or as near as one move gets.
 * @param {string} id
 */
function approach(id) {
  const [token, other] = [view.actor, view.tokens.get(id)];
  if (!token || !other || view.scene.is_picture) return;
  const steps = stepsBeside(token, other);
  if (!steps) return toast(`No way to ${other.name} is known.`);
  if (steps.length === 1) return toast(`${token.name} is next to ${other.name} already.`);
  const most = (allowance(token) ?? Infinity) + SLACK;
  // The first step is always tried, so that the rules can say why there is no move left.
  const places = steps.filter((_, n) => n < 2 || pathCost(steps.slice(0, n + 1)) <= most);
  plan = { token, places };
  make(false);
}

delegate("click", "[data-approach]", ({ dataset }) => approach(dataset.approach));

/** @param {Pair} direction */
function step([dx, dy]) {
  const token = view.actor;
  if (!token) return;
  if (plan?.token.id !== token.id) plan = { token, places: [token] };
  const [before, last] = [plan.places.at(-2), lastOf(plan.places)];
  const stride = turned({ x: 1, y: isHex() ? HEX_ROW : 1 });
  const next = snap({ x: last.x + dx * stride.x, y: last.y + dy * stride.y }, token.size);
  // Two presses at right angles make one diagonal step.
  const diagonal =
    before && Math.max(Math.abs(next.x - before.x), Math.abs(next.y - before.y)) <= 1;
  plan.places.splice(diagonal ? -1 : plan.places.length, 1, next);
  draw();
  const { cost, ground } = measure(plan.places);
  announce(`${next.x},${+next.y.toFixed(1)}, ${showDistance(cost)}${ground}`);
}

container.addEventListener("keydown", (event) => {
  if (activeTool.name || !view.hasScene || view.scene.is_picture) return;
  if (event.key in ARROWS) step(ARROWS[event.key]);
  else if (event.key === "Enter" && plan) make(event.shiftKey);
  else return;
  event.preventDefault();
});

on("leaving-scene", drop);

addEventListener("keydown", (event) => {
  if (event.key === "Escape") drop();
  if (event.key !== " " || !plan?.dragged) return;
  event.preventDefault();
  plan.places.push(lastOf(plan.places));
});
