// The keyboard's place: a way to each part of the screen, and a new place when its own goes.

import { $, $$, delegate, getElement } from "./dom.js";
import { unfoldAround } from "./folds.js";
import { close } from "./requests.js";
import { on, store } from "./store.js";
import { view } from "./views.js";

/** @type {Element | null} */
let held = null;

// Some browsers give what is inside a closed `details` a box all the same.
const FOLDED_AWAY = "details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";

/** @param {Element} place */
const canHold = (place) =>
  place.getClientRects().length > 0 && !place.matches(`[disabled], ${FOLDED_AWAY}`);

/** @param {string[]} selectors */
function goToFirst(...selectors) {
  const places = selectors.flatMap((selector) => $$(selector));
  const place = places.find((each) => canHold(each) && !each.closest("[inert]"));
  place?.focus();
}

const ACTIONS = ["#composer button.primary", "#composer button", "#tray"];

/** A prompt takes the focus as a whole, so that a stray Enter answers nothing. */
function rescue() {
  if (!held || canHold(held)) return;
  held = null;
  const prompt = store.turn?.round ? ".prompt.mine:not(.request)" : ".prompt.mine";
  goToFirst("#drawer h2", prompt, ...ACTIONS, "#log", ".views [aria-pressed=true]");
}

document.addEventListener("focusin", ({ target }) => {
  held = target instanceof Element ? target : null;
});
// Whoever clicks on nothing has let go of the focus, and not lost it.
document.addEventListener("pointerdown", () => {
  if (!held?.matches("button")) held = null;
});
// Whatever redrew the page may be about to place the focus itself.
on(["filled", "closed"], () => queueMicrotask(rescue));

/** @type {Record<string, () => void>} */
const SKIPS = {
  prompt: () => goToFirst(".prompt.mine", ".prompt summary", ".knock button"),
  actions() {
    close($("#drawer"));
    view("board");
    unfoldAround(getElement("#tray"));
    goToFirst("#tray-search", "#tray .offer:not(.unavailable)", ".claim", ...ACTIONS);
  },
  list() {
    close($("#drawer"));
    view("side");
    unfoldAround(getElement("#token-list"));
    getElement("details#token-list").open = true;
    goToFirst("#token-list summary");
  },
};

delegate("click", "[data-skip-to]", ({ dataset }) => SKIPS[dataset.skipTo]());
