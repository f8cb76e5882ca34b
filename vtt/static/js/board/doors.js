// Opening and shutting doors.
import { sendCommand } from "../connection.js";
import { toast } from "../notices.js";
import { page, store } from "../store.js";
import { visible } from "./canvas.js";
import { centre } from "./grid.js";
import { mapData, middleOf } from "./map-data.js";
import { view } from "./view.js";

const FINGER_PIXELS = 20;
const HANDLE = 0.2;
const WITHIN_REACH = 1.2;

/** @param {Door} door @param {Point} point */
const gap = (door, { x, y }) => Math.hypot(middleOf(door).x - x, middleOf(door).y - y);

export const doors = () =>
  Object.entries(mapData.map?.doors ?? {}).map(([id, d]) => ({ id, ...d }));

/** @param {Point} point */
export function doorAt(point) {
  const reach = Math.max(0.35, FINGER_PIXELS * visible().pixel);
  const nearest = doors().sort((a, b) => gap(a, point) - gap(b, point))[0];
  return nearest && gap(nearest, point) <= reach ? nearest : null;
}

/**
 * Whether a point is on the part of a door's handle that a token beside it covers.
 * @param {Door} door @param {Token} token @param {Point} point
 */
export const isOnHandle = (door, token, point) =>
  gap(door, point) <= HANDLE && gap(door, centre(token)) > token.size / 2 - HANDLE;

/**
 * A player's nearest character works it. For the GM, whoever is acting beside it, or nobody.
 * @param {Door} door
 */
export async function toggleDoor(door) {
  /** @param {Token} token */
  const away = (token) => gap(door, centre(token)) - token.size / 2;
  /** @param {Token} token */
  const mayBeThem = (token) =>
    page.isGm
      ? token.acting && away(token) <= WITHIN_REACH && !door.locked && !door.secret
      : store.mine.includes(token.id);
  const [who] = [...view.tokens.values()].filter(mayBeThem).sort((a, b) => away(a) - away(b));
  if (!who && !page.isGm) return toast("You need a character to open a door.");
  const fields = { door: door.id, open: !door.open };
  const refusal = await (who
    ? sendCommand("use_door", { ...fields, character: who.id })
    : sendCommand("set_door", fields));
  if (refusal) toast(refusal);
}
