// An action that has been cut into stands still on the board, for as long as it waits.
import { element } from "../dom.js";
import { on, store } from "../store.js";
import { attach, overlay } from "./figures.js";

/**
 * By what each shows, so that one which stays is not begun again.
 * @type {Map<string, HTMLElement>}
 */
const shown = new Map();

on("frame", ({ data }) => {
  if (!data.turn) return;
  const wanted = (store.turn?.frozen ?? []).flatMap(({ actor, targets }) => [
    ...targets.map((target) => ({ name: "halted", to: target, from: actor })),
    { name: "freeze", to: actor, from: null },
  ]);
  const keys = wanted.map((each) => JSON.stringify(each));
  for (const [key, mark] of shown) if (!keys.includes(key) && shown.delete(key)) mark.remove();
  for (const [n, { name, to, from }] of wanted.entries()) {
    if (shown.has(keys[n])) continue;
    const mark = element("div", { className: `cue cue-frozen cue-${name}` }, element("b"));
    shown.set(keys[n], attach(mark, to, from));
  }
  overlay.classList.toggle("frozen", shown.size > 0);
});
