// Search, groups and favourites for the tray. They are this browser's own affair.
import { $, $$, delegate } from "./dom.js";
import { on, page } from "./store.js";

const KEY = `interject-favourites-${page.game}`;
/** @type {Set<string>} */
const favourites = new Set(JSON.parse(localStorage.getItem(KEY) ?? "[]"));

function arrange() {
  const words = ($("input#tray-search")?.value ?? "").toLowerCase().split(/\s+/);
  const group = $("#tray-groups input:checked")?.value;
  for (const offer of $$(".offer")) {
    const text = `${offer.firstElementChild?.textContent} ${offer.dataset.group}`.toLowerCase();
    const inGroup = !group || words[0] || offer.dataset.group === group;
    offer.hidden = !(inGroup && words.every((word) => text.includes(word)));
    offer.classList.toggle("favourite", favourites.has(offer.dataset.action ?? ""));
  }
  for (const star of $$("[data-favourite]")) {
    star.ariaPressed = String(favourites.has(star.dataset.favourite));
  }
}

delegate("click", "[data-favourite]", ({ dataset }) => {
  if (!favourites.delete(dataset.favourite)) favourites.add(dataset.favourite);
  localStorage.setItem(KEY, JSON.stringify([...favourites]));
  arrange();
});
delegate("input", "#tray-search, #tray-groups", arrange);
on("filled", (target) => target.closest(".dock") && arrange());
