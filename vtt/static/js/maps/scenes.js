// The GM's drawer of scenes.
import { container } from "../board/canvas.js";
import { $, $$, delegate, getElement } from "../dom.js";
import { close } from "../requests.js";
import { openScene } from "../scene.js";
import { newKey, on } from "../store.js";
import { edit } from "./tools.js";

function filter() {
  const words = $("input#scene-search")?.value.trim().toLowerCase() ?? "";
  for (const row of $$(".scene-list li")) {
    row.hidden = !getElement("b", row).textContent.toLowerCase().includes(words);
  }
}

delegate("input", "#scene-search", filter);
on("filled", ({ id }) => id === "drawer" && filter());

delegate("click", "#drawer [data-opens-scene]", ({ dataset }) => {
  close($("#drawer"));
  openScene(dataset.opensScene);
  container.focus();
});

const getForm = () => $("#drawer fieldset[data-of-scene]");

/**
 * The scene that was shown when a blank one was asked for. Its form would pass for the new one's.
 * @type {string | undefined}
 */
let leaving;

function guardForm() {
  const form = getForm();
  if (form?.dataset.ofScene !== leaving) leaving = undefined;
  if (form) form.disabled = leaving !== undefined;
}

on(["filled", "closed"], guardForm);

// The drawer stays open, so that the new scene can be given its name.
delegate("click", "#add-scene, #add-picture-scene", async ({ id }, { detail }) => {
  if (detail > 1) return;
  const key = newKey();
  leaving = getForm()?.dataset.ofScene;
  guardForm();
  if (await edit("add_scene", { key, picture: id === "add-picture-scene" })) return openScene(key);
  leaving = undefined;
  guardForm();
});
