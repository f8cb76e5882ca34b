// What can be done to the selected tokens. Each button sends one command for them all.
import { select, selected } from "../board/selection.js";
import { $$, delegate, getElement } from "../dom.js";
import { show } from "../requests.js";
import { on, plays, store } from "../store.js";
import { edit } from "./tools.js";

const bar = getElement("#selection");

/** @param {Token[]} tokens */
const idsOf = (tokens) => tokens.map(({ id }) => id);
/** @param {Token[]} tokens */
const namesOf = (tokens) => tokens.map(({ name }) => name).join(", ");
/** @param {Side[]} sides */
const selectedOf = (...sides) => selected().filter(({ side }) => sides.includes(side));
/** As it was typed, less any sign, so that the server can refuse what is no whole number. */
const amount = () =>
  getElement("input", bar)
    .value.trim()
    .replace(/^[-+]?0*(?=\d)/, "");

/** @type {Record<string, (characters: string[], button: HTMLElement) => unknown>} */
const BUTTONS = {
  hurt: (characters) => edit("adjust", { characters, change: `-${amount()}` }),
  heal: (characters) => edit("adjust", { characters, change: amount() }),
  hide: (characters) =>
    edit("hide", { characters, hidden: selectedOf("foe", "npc").some(({ hidden }) => !hidden) }),
  fight: () => edit("start_fight", { foes: idsOf(selectedOf("foe")) }),
  side: (characters, { dataset }) => edit("set_side", { characters, side: dataset.side }),
  send: (characters, button) =>
    show(getElement("#drawer"), `characters/?ticked=${characters.join()}`, button),
  remove(characters) {
    const party = selectedOf("party");
    if (party.length && !confirm(`Remove ${namesOf(party)} from the party and the table?`)) return;
    edit("remove", { characters });
  },
};

/**
 * When each button would do nothing.
 * @type {Record<string, () => boolean>}
 */
const IS_IDLE = {
  hide: () => !selectedOf("foe", "npc").length,
  fight: () => Boolean(store.turn?.round) || !selectedOf("foe").length,
};

on("selection", () => {
  const tokens = selected();
  bar.hidden = !tokens.length;
  Object.assign(getElement("output", bar), {
    textContent: namesOf(tokens),
    title: namesOf(tokens),
  });
  const canChange = tokens.every(({ id }) => plays(id));
  for (const part of $$("[data-changes]", bar)) part.hidden = !canChange;
  for (const button of $$("[data-with]", bar)) {
    button.hidden = IS_IDLE[button.dataset.with]?.() ?? false;
  }
  for (const button of $$("[data-side]", bar)) {
    button.ariaPressed = String(tokens.every(({ side }) => side === button.dataset.side));
  }
});

delegate("click", "#selection [data-with]", (button, { detail }) => {
  if (detail <= 1) BUTTONS[button.dataset.with](idsOf(selected()), button);
});
delegate("click", "#selection [data-deselect]", () => select([]));
addEventListener("keydown", ({ key }) => key === "Escape" && select([]));
