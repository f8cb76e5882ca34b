// Opens the GM's drawer for a prop, a label, stairs or a trap.
import { view } from "../board/view.js";
import { getElement } from "../dom.js";
import { show } from "../requests.js";
import { page } from "../store.js";

/** @param {string} id */
export function openThing(id) {
  if (!page.isGm || view.asPlayers) return;
  show(getElement("#drawer"), `scene/${view.scene.id}/thing/${id}/`, getElement("#board"));
}
