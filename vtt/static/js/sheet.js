// An action that is chosen on a sheet is filled in under the board, where its target can be picked.
import { setActor } from "./dock.js";
import { delegate, getElement } from "./dom.js";
import { toast } from "./notices.js";
import { close, show } from "./requests.js";
import { required } from "./required.js";
import { on, store } from "./store.js";

const [composer, drawer] = [getElement("#composer"), getElement("#drawer")];

delegate("click", "[data-acts-as][data-form]", (button) => {
  const actsAs = required(button.dataset.actsAs);
  if (!store.tokens.has(actsAs)) return toast("They are on another scene. Open it first.");
  setActor(actsAs);
  close(composer);
  show(composer, `character/${actsAs}/${button.dataset.form}`, button);
});

on("opened", ({ pane, by }) => pane === composer && by.matches("[data-acts-as]") && close(drawer));
