// The scenes that this seat can open, with what is going on in each.
import { openSheet } from "./dock.js";
import { $, delegate, element, getElement } from "./dom.js";
import { edit } from "./maps/tools.js";
import { fill } from "./morph.js";
import { openScene } from "./scene.js";
import { on, page, store } from "./store.js";
import { thumbnail } from "./thumbnails.js";

/** Quiet scenes fill the bar up to this many. The rest are in the drawer of scenes. */
const MOST_TABS = 6;
const WAITING = { you: "Waits for you", others: "Waiting" };
const [bar, tabs] = [getElement("#scene-bar"), getElement("#scene-tabs")];
/**
 * The scenes that this screen has shown, the latest first.
 * @type {string[]}
 */
let visited = [];

/** Busy scenes first. Each kind keeps the table's order, so that a click moves no tab. */
function listed() {
  const all = Object.keys(store.scenes);
  const busy = all.filter((key) => key in store.activity);
  const quiet = [...new Set([...visited, ...all])].filter(
    (key) => key in store.scenes && !busy.includes(key),
  );
  const kept = quiet.slice(0, Math.max(MOST_TABS - busy.length, 2));
  return [...busy, ...all.filter((key) => kept.includes(key))];
}

/** @param {string} kind @param {string} text */
const sign = (kind, text) => element("span", { className: `chip ${kind}` }, text);

/** @param {string} id @param {string} name @param {string} detail @param {HTMLElement[]} signs */
function tab(id, name, detail, signs = []) {
  const title = [name, detail].filter(Boolean).join(": ");
  const heading = element(
    "span",
    {},
    element("b", {}, name),
    ...signs.flatMap((each) => [" ", each]),
  );
  return element(
    "button",
    { id, className: "scene-tab", title },
    heading,
    " ",
    element("small", {}, detail),
  );
}

/** @param {string} key */
function sceneTab(key) {
  const { party = [], fighting, waiting, on_air } = store.activity[key] ?? {};
  const button = tab(`tab-${key}`, store.scenes[key], party.join(", "), [
    ...(fighting ? [sign("foe", "Fight")] : []),
    ...(waiting ? [sign(waiting === "you" ? "interrupt" : "warn", WAITING[waiting])] : []),
    ...(on_air ? [sign("on-air-sign", "On air")] : []),
  ]);
  button.prepend(thumbnail(key));
  button.classList.toggle("idle", !(key in store.activity));
  button.dataset.opensScene = key;
  button.ariaCurrent = String(key === store.scene?.id);
  return button;
}

/** @param {[string, string]} character */
function awayTab([id, name]) {
  const button = tab(`away-${id}`, name, "On no scene");
  button.dataset.opensSheet = id;
  return button;
}

/** @param {string} shown */
function draw(shown) {
  const [keys, away] = [listed(), Object.entries(store.away)];
  const buttons = [...keys.map(sceneTab), ...away.map(awayTab)];
  bar.hidden = !page.isGm && keys.length < 2 && !away.length;
  fill(tabs, buttons.map(({ outerHTML }) => outerHTML).join(""));
  if (!page.isGm) return;
  const more = Object.keys(store.scenes).length - keys.length;
  Object.assign(getElement("#more-scenes"), { hidden: !more, textContent: `${more} more…` });
  getElement("#put-on-air").hidden = Boolean(store.activity[shown]?.on_air);
}

on("frame", ({ data }) => {
  if (!store.scene || !(data.scenes || data.activity || data.away)) return;
  const shown = store.scene.id;
  const [isNew, called] = [visited[0] !== shown, $(".interrupt", tabs)?.closest("button")?.id];
  visited = [...new Set([shown, ...visited])];
  document.body.toggleAttribute("data-no-scene", !shown);
  draw(shown);
  const calling = $(".interrupt", tabs)?.closest("button");
  const due = isNew ? $("[aria-current=true]", tabs) : calling?.id !== called && calling;
  if (due) due.scrollIntoView({ block: "nearest", inline: "nearest" });
});

delegate("click", "#scene-bar [data-opens-scene]", ({ dataset }) => openScene(dataset.opensScene));
delegate("click", "[data-opens-sheet]", ({ dataset }) => openSheet(dataset.opensSheet));
delegate("click", "#put-on-air", () => edit("put_on_air", { key: store.scene?.id }));
