// Whom one can speak as: a player's own characters, and for the GM anyone on the scene.
import { $$, getElement } from "../dom.js";
import { on, plays, store } from "../store.js";

export const voice = getElement("#chat select[name=voice]");
const fixed = $$("option", voice);
let listed = "";

on("frame", () => {
  const here = [...store.tokens.values()].filter(({ id }) => plays(id));
  const rank = (/** @type {Token} */ { side }) => ["npc", "foe", "party"].indexOf(side);
  here.sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, [], { numeric: true }));
  const choices = [
    ...here.map(({ id, name, hidden }) => [id, hidden ? `${name} (hidden)` : name]),
    ...Object.entries(store.away),
  ];
  // An open list must not be redrawn each time that a token moves.
  if (JSON.stringify(choices) === listed) return;
  listed = JSON.stringify(choices);
  const { value, selectedOptions } = voice;
  const options = [...fixed, ...choices.map(([id, name]) => new Option(`As ${name}`, id))];
  const elsewhere = options.some((option) => option.value === value) ? [] : selectedOptions;
  voice.replaceChildren(...options, ...elsewhere);
  voice.value = value;
});
