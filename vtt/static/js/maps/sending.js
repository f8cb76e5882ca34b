// The GM's drawer of characters: ticking them, and bringing them to a square of this scene.
import { container } from "../board/canvas.js";
import { snap } from "../board/grid.js";
import { $, $$, delegate, getElement } from "../dom.js";
import { isUnsaved } from "../morph.js";
import { close } from "../requests.js";
import { required } from "../required.js";
import { on, store } from "../store.js";
import { view } from "../views.js";
import { edit, setTool, tools } from "./tools.js";

/** @type {string[]} */
let arriving = [];

const boxes = () => $$("#send-characters input[type=checkbox]");
const ticked = () => boxes().filter(({ checked }) => checked);

function enableButtons() {
  const [bring, send] = $$(".send-tools button");
  if (!bring) return;
  bring.disabled = !ticked().length && !("noParty" in bring.dataset);
  send.disabled = !ticked().length || getElement("select#send-to").selectedIndex === 0;
}

/** For someone who is elsewhere, the first offer is to bring them to this scene. */
function suggestThisScene() {
  const here = store.scene?.id;
  const option = $(`#send-to option[value="${here}"]`);
  if (!(option instanceof HTMLOptionElement) || isUnsaved(getElement("#send-to"))) return;
  if ($("#send-one") || ticked().some((box) => !box.closest(`#place-${here}`)))
    option.selected = true;
}

delegate("change", "#send-characters", (_, { target }) => {
  if (target !== $("#send-to")) suggestThisScene();
  enableButtons();
});
on("filled", ({ id }) => {
  if (id !== "drawer") return;
  suggestThisScene();
  enableButtons();
});

delegate("click", "[data-ticks]", ({ dataset }) => {
  for (const box of boxes()) if (box.checked !== (box.dataset.side === dataset.ticks)) box.click();
});

delegate("click", "#bring-here", () => {
  arriving = ticked().map(({ value }) => value);
  const names = ticked().map(({ dataset }) => dataset.name);
  getElement("[data-options=arrive] output").textContent = names.join(", ") || "New characters";
  close($("#drawer"));
  view("board");
  // A picture has no square to pick, and takes any square to mean near.
  if (store.scene?.is_picture) return bringTo({ x: 0, y: 0 });
  setTool("arrive");
  container.focus();
});

/** @param {Point} square */
const bringTo = ({ x, y }) =>
  edit("send", { characters: arriving, to: required(store.scene).id, at: [x, y] });

tools.arrive = () => ({
  clicks: true,
  use([{ x, y }]) {
    setTool(null);
    bringTo(snap({ x: x - 0.5, y: y - 0.5 }));
  },
});
