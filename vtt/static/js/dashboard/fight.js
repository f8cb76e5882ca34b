// The GM's view of the fight.
import { setActor } from "../dock.js";
import { $, $$, delegate, getElement } from "../dom.js";
import { close, show } from "../requests.js";
import { required } from "../required.js";
import { on } from "../store.js";

const drawer = getElement("#drawer");

function countPicked() {
  const tools = $("#several fieldset");
  if (tools) tools.disabled = !$(".combatant :checked");
}

delegate("change", ".combatant input[type=checkbox]", countPicked);
on("filled", countPicked);

delegate("click", "[data-picks]", ({ dataset }) => {
  for (const box of $$(".combatant input[type=checkbox]")) {
    box.checked = box.dataset.side === dataset.picks;
  }
  countPicked();
});

delegate("click", "[data-answers]", ({ dataset }) => {
  const form = document.getElementById(`prompt-${dataset.answers}`);
  if (!form) return;
  const folded = form.closest("details");
  if (folded) folded.open = true;
  getElement("button[name=choice]:enabled", form).focus();
});

delegate("click", "[data-fires]", (button) => {
  const { actor, fires } = button.dataset;
  close(drawer);
  setActor(required(actor));
  show(getElement("#composer"), `character/${actor}/action/${fires}/`, getElement("#open-menu"));
});
