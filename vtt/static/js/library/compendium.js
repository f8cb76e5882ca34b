// Searching the compendium, and filling in rows from a file.
import { $, delegate, getElement } from "../dom.js";
import { compendiumPane, sheetInDrawer } from "../drawer.js";
import { show } from "../requests.js";
import { required } from "../required.js";

const TYPING_MS = 150;
const MAX_FILE_BYTES = 600_000;
const drawer = getElement("#drawer");
let typing = 0;
let pages = "1";

/** @param {string} open The address of the entry to unfold. */
function lookUp(open = "") {
  const words = $("input#look-up-words")?.value;
  if (words === undefined) return;
  const kind = $("#look-up input[name=kind]:checked")?.getAttribute("value") ?? "";
  const query = new URLSearchParams({ words, kind, open, pages, sheet: sheetInDrawer() });
  show(compendiumPane(), `compendium/?${query}`);
}

delegate("input", "#look-up", () => {
  pages = "1";
  clearTimeout(typing);
  typing = setTimeout(lookUp, TYPING_MS);
});
delegate("submit", "#look-up", (_, event) => event.preventDefault());
delegate("click", "[data-address]", (head) => {
  clearTimeout(typing);
  lookUp(head.ariaExpanded === "true" ? "" : head.dataset.address);
});
delegate("keydown", "[data-address]", (head, event) => {
  if (![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  head.click();
});
delegate("click", "[data-pages]", (button) => {
  pages = button.dataset.pages;
  lookUp();
});

delegate("change", "#own-kind input", ({ value }) => show(drawer, `compendium/add/?kind=${value}`));
delegate("change", "input#rows-file", async (field) => {
  const [file, rows] = [field.files?.[0], getElement("textarea#pasted-rows")];
  if (!file) return;
  const isTooLarge = file.size > MAX_FILE_BYTES;
  getElement(".error", required(field.form)).textContent = isTooLarge
    ? "That file is over 600 kB. Split it in two."
    : "";
  if (!isTooLarge) rows.value = await file.text();
  rows.dispatchEvent(new Event("input", { bubbles: true }));
  field.value = "";
});
