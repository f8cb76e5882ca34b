// One suggestion at a time for someone who is new. Each goes once it is followed or dismissed.
import { $, $$, delegate, getElement } from "./dom.js";
import { required } from "./required.js";
import { on, page, store } from "./store.js";

const [SWITCH, KEY] = ["interject-hints", `interject-hints-${page.role}`];
const [hintBar, toggle] = [getElement("#hint-bar"), getElement("#hints")];
/** @type {Set<string>} */
const learned = new Set(JSON.parse(localStorage.getItem(KEY) ?? "[]"));

/** @param {(token: Token) => boolean} test */
const someone = (test) => [...store.tokens.values()].some(test);
/** @param {string} wanted */
const hasSide = (wanted) => someone(({ side }) => side === wanted);
const fighting = () => store.turn?.round && !store.turn.waiting && !store.turn.on_hold;

/**
 * When each applies. The first that does is shown.
 * @type {Record<string, () => unknown>}
 */
const HINTS = {
  answer: () => $(".prompt.mine:not(.request)"),
  start: () => !store.turn?.round && hasSide("party") && hasSide("foe"),
  "go-on": () => fighting() && !someone(({ acting }) => acting),
  act: () => fighting() && $(".tray.acting"),
  "end-turn": () => fighting() && $("#end-turn"),
  wait: () => fighting() && $(".tray:not(.acting)"),
  invite: () => $(".tray") && $$("[data-person]").length === 1,
  ready: () => fighting() && $(".offer[data-readies]"),
  spring: () => fighting() && someone(({ readied }) => readied),
  "cut-in": fighting,
};
/** @type {Record<string, string[]>} */
const TAUGHT_BY = {
  answer: ["answer", "cut-in"],
  start_fight: ["start"],
  operate: ["go-on"],
  take: ["act", "wait"],
  end_turn: ["end-turn"],
  admit: ["invite"],
};

/** @param {string} name */
const words = (name) => $(`[data-hint="${name}"]`, hintBar);
const unlearned = () =>
  localStorage.getItem(SWITCH) === "off"
    ? []
    : Object.keys(HINTS).filter((name) => words(name) && !learned.has(name));

function show() {
  const name = store.turn && unlearned().find((each) => HINTS[each]());
  // A live region speaks whatever is written to it, changed or not.
  for (const blank of name ? $$("[data-names]", required(words(name))) : []) {
    const text = $(blank.dataset.names)?.textContent ?? "";
    if (blank.textContent !== text) blank.textContent = text;
  }
  for (const hint of $$("[data-hint]", hintBar)) hint.hidden = hint.dataset.hint !== name;
  hintBar.hidden = !name;
  document.body.dataset.hinting = name ?? "";
  toggle.ariaPressed = String(unlearned().length > 0);
}

/** @param {string[]} names */
function learn(...names) {
  for (const name of names) learned.add(name);
  localStorage.setItem(KEY, JSON.stringify([...learned]));
  show();
}

on("frame", () => (someone(({ readied }) => readied) ? learn("ready") : show()));
on("filled", ({ id }) => id === "tray" && show());
on("line", ({ dataset }) => dataset.tone === "interrupt" && learn("spring", "cut-in"));
on("command-done", (sender) => {
  const command = sender.getAttribute("hx-post")?.split("/")[1] ?? "";
  // An action outside a fight teaches nothing of turns.
  if (command !== "take" || store.turn?.round) learn(...(TAUGHT_BY[command] ?? []));
});
delegate("click", "[data-got-it]", () => learn(required(document.body.dataset.hinting)));

toggle.addEventListener("click", () => {
  localStorage.setItem(SWITCH, unlearned().length ? "off" : "on");
  learned.clear();
  learn();
});
