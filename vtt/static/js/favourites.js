// The actions that this browser keeps in the tray.
import { $$, delegate } from "./dom.js";
import { on, page } from "./store.js";

const KEY = `interject-favourites-${page.game}`;
/** Past this many, the oldest give way. */
const MOST = 60;
/** @type {Set<string>} */
export const favourites = new Set(JSON.parse(localStorage.getItem(KEY) ?? "[]").slice(-MOST));

function mark() {
  for (const offer of $$("#tray [data-action]")) {
    offer.classList.toggle("favourite", favourites.has(offer.dataset.action));
  }
  for (const star of $$("[data-favourite]")) {
    star.ariaPressed = String(favourites.has(star.dataset.favourite));
  }
}

delegate("click", "[data-favourite]", ({ dataset }) => {
  if (!favourites.delete(dataset.favourite)) favourites.add(dataset.favourite);
  localStorage.setItem(KEY, JSON.stringify([...favourites]));
  mark();
});
on("filled", (target) => target.closest(".dock") && mark());
