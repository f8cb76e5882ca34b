// A phone shows one of the three columns at a time.
import { $$, delegate, on } from "./store.js";

function view(name) {
  document.body.dataset.view = name;
  for (const button of $$(".views button")) button.ariaPressed = button.dataset.view === name;
}

delegate("click", ".views button", ({ dataset }) => view(dataset.view));
delegate("click", ".side [data-character]", () => view("board"));
on("opened", ({ pane }) => pane.id === "composer" && view("board"));
