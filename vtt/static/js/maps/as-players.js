// The GM looks at the scene through the players' eyes.
import { activeTool, container } from "../board/canvas.js";
import { lookAsPlayers, view } from "../board/view.js";
import { $, $$, delegate, getElement } from "../dom.js";
import { on } from "../store.js";
import { setTool } from "./tools.js";

on("view", () => {
  getElement("#as-players-note").hidden = !view.asPlayers;
  getElement("#as-players").ariaPressed = String(view.asPlayers);
  for (const button of $$("button[data-builds]")) button.disabled = view.asPlayers;
  if (view.asPlayers && $(`[data-builds][data-tool="${activeTool.name}"]`)) setTool(null);
});

delegate("click", "#as-players", () => lookAsPlayers(!view.asPlayers));
delegate("click", "#as-players-note button", () => {
  lookAsPlayers(false);
  container.focus();
});
