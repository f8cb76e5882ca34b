// Lets the board fill in whichever form is open: a target, a square or a path.
import { $, $$, delegate } from "../dom.js";
import { lastOf, required } from "../required.js";
import { on } from "../store.js";
import { isPhone } from "../views.js";
import { circle, walkable } from "./areas.js";
import { reveal } from "./camera.js";
import { colour, container, layers } from "./canvas.js";
import { CELL, centre, pixels, snap } from "./grid.js";
import { outlined } from "./outlines.js";
import { routeTo } from "./pathfinding.js";
import { trail } from "./trail.js";
import { view } from "./view.js";

const EDGE = { strokeWidth: 2.5, strokeScaleEnabled: false };

const drawn = new Konva.Group();
layers.overlay.add(drawn);
/** Rings round targets lie under the tokens, so that they cross no name. */
const targets = new Konva.Group({ listening: false });
layers.tokens.add(targets);
targets.moveToBottom();
/** @type {HTMLElement | null} */
let touched = null;
/**
 * Whom the actor was sent towards or aimed at, to be the target once the form offers them.
 * @type {string | null}
 */
let approached = null;

/** @param {HTMLElement} element */
const unfolded = (element) => !element.closest("details:not([open])");

/**
 * The fields that the board can fill, with the one last touched first.
 * @param {string} selector
 */
function pickers(selector) {
  const fields = $$(`:is(#prompts, #composer) [data-pick]${selector}`).filter(unfolded);
  return touched && fields.includes(touched)
    ? [touched, ...fields.filter((f) => f !== touched)]
    : fields;
}

/** @param {HTMLElement} field */
const actorOf = (field) => view.tokens.get(field.closest("form")?.dataset.actor ?? "");

/** @param {HTMLInputElement} field @param {number} size */
const placesIn = (field, size) =>
  [...field.value.matchAll(/(-?[\d.]+)\s*,\s*(-?[\d.]+)/g)].map(([, x, y]) =>
    snap({ x: Number(x), y: Number(y) }, size),
  );

/** @param {string} id */
function boxesFor(id) {
  if (touched?.isConnected && touched.dataset.pick !== "token") return [];
  const groups = pickers("[data-pick=token]");
  return groups.flatMap((group) => $$("input", group)).filter((box) => box.value === id);
}

/** @param {string} id */
export const canPick = (id) => boxesFor(id).some((box) => !box.disabled);

/**
 * Whether a form took the click.
 * @param {string} id
 */
export function pickToken(id) {
  const boxes = boxesFor(id);
  boxes.find((box) => !box.disabled)?.click();
  return boxes.length > 0;
}

/**
 * Whether a form that takes several targets took these.
 * @param {string[]} ids
 */
export function pickAll(ids) {
  const [group] = pickers("[data-pick=token]:has([type=checkbox])");
  for (const box of group ? $$("input[type=checkbox]", group) : []) {
    if (box.checked !== ids.includes(box.value)) box.click();
  }
  return Boolean(group);
}

/** @param {Point} point @param {boolean} adding */
export function pickPlace({ x, y }, adding) {
  const [field] = pickers(":not([data-pick=token])");
  if (!(field instanceof HTMLInputElement)) return false;
  const isPath = field.dataset.pick === "path";
  const size = (isPath && actorOf(field)?.size) || 1;
  const place = snap({ x: x - size / 2, y: y - size / 2 }, size);
  const kept = isPath && adding ? placesIn(field, size) : [];
  const from = isPath && (kept.at(-1) ?? actorOf(field));
  const places = [...kept, ...(from ? routeTo(from, place) : [place])];
  field.value = places.map((each) => `${each.x},${each.y}`).join(" ");
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/**
 * @param {Place} thing
 * @param {number} squares
 * @param {string} name
 * @param {CircleStyle} options
 */
function ring(thing, squares, name, options) {
  const look = { stroke: colour(name), strokeWidth: 2, ...options };
  return new Konva.Circle({ ...pixels(centre(thing)), radius: squares * CELL, ...look });
}

/** @param {HTMLElement} group */
function drawTargets(group) {
  for (const box of $$("input", group)) {
    const token = view.tokens.get(box.value);
    if (!token || (!box.checked && "far" in box.dataset)) continue;
    const look = box.checked ? { strokeWidth: 5 } : { dash: [6, 6] };
    targets.add(ring(token, token.size / 2 + 0.1, "bad", look));
  }
}

/** @param {Region} region */
function drawBlast(region) {
  const edge = outlined(region, { ...EDGE, stroke: colour("bad") });
  drawn.add(edge.clone({ fill: colour("bad"), strokeEnabled: false, opacity: 0.15 }), edge);
}

/** The ground that the open prompts are about. Several may be about the same. */
function drawThreats() {
  const forms = $$("#prompts form[data-area]").filter(unfolded);
  for (const area of new Set(forms.map(({ dataset }) => dataset.area))) {
    const [x, y, radius] = area.split(" ").map(Number);
    drawBlast(circle({ x, y }, radius));
  }
}

/** @param {HTMLInputElement} field */
function radiusOf({ form, dataset }) {
  const isWider = form && dataset.widerIf && $(`[name="${dataset.widerIf}"]:checked`, form);
  return Number(isWider ? dataset.widerRadius : dataset.radius);
}

/** @param {HTMLInputElement} field */
function drawPlaces(field) {
  const actor = actorOf(field);
  const isPath = actor && field.dataset.pick === "path";
  const reach = field.dataset.reach === "" ? null : Number(field.dataset.reach);
  if (actor && reach !== null) {
    // Two colours, so that it shows on any floor.
    const edge = outlined((isPath ? walkable : circle)(actor, reach), {
      ...EDGE,
      stroke: colour("bg"),
    });
    drawn.add(edge, edge.clone({ stroke: colour("accent"), dash: [6, 6] }));
  }
  const places = placesIn(field, isPath ? actor.size : 1);
  if (!places.length) return;
  const radius = radiusOf(field);
  if (isPath) drawn.add(trail([actor, ...places], reach));
  else if (radius) drawBlast(circle(lastOf(places), radius));
  else drawn.add(ring(lastOf(places), 0.5, "bad", { strokeWidth: 4 }));
}

function draw() {
  drawn.destroyChildren();
  if (targets.hasChildren()) targets.destroyChildren();
  const fields = view.hasScene ? pickers("") : [];
  if (view.hasScene) drawThreats();
  for (const field of fields) if (field.dataset.pick === "token") drawTargets(field);
  // Only the one that a click would fill, or several divers' reaches would criss-cross.
  const placing = fields.find((field) => field instanceof HTMLInputElement);
  if (placing) drawPlaces(placing);
  container.classList.toggle("picking", fields.length > 0);
  layers.overlay.batchDraw();
}

/** On a phone the form takes half of the board, perhaps the half with those whom it is about. */
function revealChosen() {
  const form = $("#composer form[data-actor]");
  if (!form || !isPhone() || !view.hasScene || view.scene.is_picture) return;
  const chosen = $$("[data-pick=token] input:checked", form).map(({ value }) => value);
  reveal([form.dataset.actor, ...chosen].flatMap((id) => view.tokens.get(id) ?? []));
}

delegate("focusin", "[data-pick]", (field) => {
  touched = field;
  draw();
});
delegate("change", "[data-pick], form:has([data-wider-if])", draw);
// A trigger that watches a place needs one picked, from among the options that are folded away.
delegate("change", "select[name=in-when], input[name=in-when]", ({ form, value }) => {
  const place = form && $("[name=in-area]", form);
  if (!place || !["enters", "door"].includes(value)) return;
  required(place.closest("details")).open = true;
  touched = place;
});
document.addEventListener("toggle", draw, { capture: true });
on(["frame", "view", "opened", "closed", "repaint", "map-data"], draw);
delegate("click", "#composer [data-approach]", ({ dataset }) => {
  approached = dataset.approach;
});
delegate("click", "[data-aims-at]", ({ dataset }) => {
  approached = dataset.aimsAt;
});
on("filled", (target) => {
  if (target !== $("#composer")) return;
  if (approached) $(`[value="${approached}"]:not([data-far], :checked)`, target)?.click();
  approached = null;
  draw();
  revealChosen();
});
