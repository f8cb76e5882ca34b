// The search box and the tabs of the list of all actions.
import { $, $$, delegate, getElement } from "./dom.js";
import { on } from "./store.js";

let group = "";

function narrow() {
  const search = $("input#tray-search");
  if (!search) return;
  // The tabs change with the actions, as when a fight starts, and a lost one would hide them all.
  const tabs = $$("#action-groups input");
  if (!tabs.some(({ value }) => value === group)) group = "";
  for (const tab of tabs) tab.checked = tab.value === group;

  const words = search.value.trim().toLowerCase().split(/\s+/);
  const rows = $$(".action-list [data-group]");
  for (const row of rows) {
    const text = `${$("span", row)?.textContent} ${row.dataset.group}`.toLowerCase();
    const inGroup = !group || words[0] || row.dataset.group === group;
    row.hidden = !(inGroup && words.every((word) => text.includes(word)));
  }
  getElement("#no-actions").hidden = rows.some((row) => !row.hidden);
}

delegate("input", "#tray-search", narrow);
delegate("input", "#action-groups input", ({ value }) => {
  group = value;
  narrow();
});
// Enter goes to the first match and does not take it, since a typo could spend a turn.
delegate("keydown", "#tray-search", (_, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  $(".action-list li:not([hidden]) .offer")?.focus();
});
on("filled", ({ id }) => id === "composer" && narrow());
on("closed", ({ pane }) => {
  if (pane.id === "composer") group = "";
});
