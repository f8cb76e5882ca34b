// The portraits of a picture scene: a click targets or chooses, as on a token.
import { pickToken } from "../board/picking.js";
import { selected, toggle } from "../board/selection.js";
import { choose } from "../dock.js";
import { $, $$, delegate } from "../dom.js";
import { openPile } from "../items/handing.js";
import { on, store } from "../store.js";
import "./moves.js";

delegate("click", "#cast [data-face]", ({ dataset: { face } }, { shiftKey }) => {
  if (pickToken(face)) return;
  if (shiftKey) toggle(face);
  else choose(face);
});
delegate("click", "#cast [data-pile]", ({ dataset }) => openPile(dataset.pile));

/** Marks whom the open form may target, whom it does, and who is selected. */
function mark() {
  if (!store.scene?.is_picture) return;
  const boxes = $$(":is(#prompts, #composer) [data-pick=token] input:not([data-far])");
  const targets = $$(":is(#prompts, #composer) [data-pick=token] input:checked");
  const chosen = selected().map(({ id }) => id);
  for (const face of $$("#cast [data-face]")) {
    const id = face.dataset.face;
    /** @param {Element} box */
    const isTheirs = (box) => box.getAttribute("value") === id;
    const [offered, targeted] = [boxes.some(isTheirs), targets.some(isTheirs)];
    face.classList.toggle("offered", offered);
    face.classList.toggle("targeted", targeted);
    face.classList.toggle("selected", chosen.includes(id));
    face.ariaPressed = offered || targeted ? String(targeted) : null;
    face.ariaCurrent = id === store.actor ? "true" : null;
  }
}

on(["filled", "closed", "actor", "selection"], mark);
delegate("change", "[data-pick=token]", mark);
on("frame", ({ data }) => {
  if (data.turn) $("#cast .acting")?.scrollIntoView({ block: "nearest" });
});
