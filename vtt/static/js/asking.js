// The GM's forms for rolls: finding one skill among many, and ticking the whole party.
import { $, $$, delegate, getElement } from "./dom.js";
import { required } from "./required.js";

/** @param {string | null} text */
const folded = (text) => (text ?? "").normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

// The best match is chosen as it is typed, so that Enter sends the form with it.
delegate("input", ".skills input[type=search]", (search) => {
  const list = required(search.closest(".skills"));
  const typed = folded(search.value);
  const pills = $$("label.pill", list);
  for (const pill of pills) pill.hidden = !folded(pill.textContent).includes(typed);
  const found = pills.filter((pill) => !pill.hidden);
  const best = found.find((pill) => folded(pill.textContent).startsWith(typed)) ?? found.at(0);
  if (typed && best) getElement("input", best).checked = true;
  const mistake = best ? "" : "No skill has that in its name.";
  search.setCustomValidity(mistake);
  getElement("[role=status]", list).textContent = mistake;
  $("label:has(:checked)", list)?.scrollIntoView({ block: "nearest" });
});

delegate("click", "[data-ticks-all]", (button) => {
  const boxes = $$("input", required(button.closest("fieldset")));
  const checked = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = checked;
});
