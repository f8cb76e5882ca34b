// Search, groups and favourites for the tray. They are this browser's own affair.
import { $, $$, delegate } from "./dom.js";
import { on, page } from "./store.js";

const KEY = `interject-favourites-${page.game}`;
/** @type {Set<string>} */
const favourites = new Set(JSON.parse(localStorage.getItem(KEY) ?? "[]"));

/** The tab that is chosen, and all that there were when the tray was last drawn. */
let [group, groups] = ["", ""];

/** The tabs change with the actions, as when a fight starts, and old filters would hide them all. */
function followTabs() {
  const [tabs, search] = [$$("#tray-groups input"), $("input#tray-search")];
  const names = tabs.map(({ value }) => value);
  if (search && search !== document.activeElement && String(names) !== groups) search.value = "";
  groups = String(names);
  if (!names.includes(group)) group = "";
  for (const tab of tabs) tab.checked = tab.value === group;
}

function arrange() {
  const words = ($("input#tray-search")?.value ?? "").toLowerCase().split(/\s+/);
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
delegate("input", "#tray-search", arrange);
delegate("input", "#tray-groups input", ({ value }) => {
  group = value;
  arrange();
});
on("filled", (target) => {
  if (!target.closest(".dock")) return;
  followTabs();
  arrange();
});
