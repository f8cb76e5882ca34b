// The GM prepares one scene while play is on another, and can look through the players' eyes.
import { activeTool, container } from "../board/canvas.js";
import { snap } from "../board/grid.js";
import { lookAsPlayers, lookAtScene, view } from "../board/view.js";
import { $, $$, delegate, getElement } from "../dom.js";
import { close } from "../requests.js";
import { required } from "../required.js";
import { on, store } from "../store.js";
import { edit, setTool, tools } from "./tools.js";

const ENDS_FIGHT = "Bringing the party here ends the fight. Go on?";

function showBanner() {
  const state = view.preparing ? "preparing" : view.asPlayers ? "players" : null;
  for (const banner of $$("[data-banner]")) banner.hidden = banner.dataset.banner !== state;
  getElement("[data-scene-name]").textContent = view.scene.name;
  getElement("#as-players").ariaPressed = String(view.asPlayers);
  for (const button of $$("button[data-builds]")) button.disabled = view.asPlayers;
  if (view.asPlayers && $(`[data-builds][data-tool="${activeTool.name}"]`)) setTool(null);
}

on("view", showBanner);
on("frame", showBanner);

tools.arrive = () => ({
  clicks: true,
  async use([{ x, y }]) {
    if (store.turn?.round && !confirm(ENDS_FIGHT)) return;
    const at = snap({ x: x - 0.5, y: y - 0.5 });
    if (await edit("BringParty", { at: [at.x, at.y] })) setTool(null);
  },
});

delegate("click", "[data-look]", async ({ dataset }) => {
  close($("#drawer"));
  setTool(null);
  await lookAtScene(dataset.look || required(store.scene).id);
  container.focus();
});

delegate("click", "#as-players", () =>
  view.asPlayers ? lookAtScene(required(store.scene).id) : lookAsPlayers(),
);

// Whatever this screen adds to the table goes on the scene that it is looking at.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const concerned = detail.verb === "post" || detail.path.endsWith("scenes/");
  if (view.preparing && concerned && !detail.formData.has("scene")) {
    detail.parameters.scene = view.preparing;
  }
});
