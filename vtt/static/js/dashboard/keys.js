// Keyboard shortcuts. Most are read from the rows of the list that `?` shows.
import { setActor } from "../dock.js";
import { $, $$, closestTo, getElement, TYPED_IN } from "../dom.js";
import { unfoldAround } from "../folds.js";
import { close, show } from "../requests.js";
import { required } from "../required.js";
import { plays, store } from "../store.js";

const SETTING = "interject-keys";
const [list, switchedOn, drawer] = [
  getElement("dialog#keys"),
  getElement("input#keys-on"),
  getElement("#drawer"),
];

switchedOn.checked = localStorage.getItem(SETTING) !== "off";
switchedOn.addEventListener("change", () => {
  localStorage.setItem(SETTING, switchedOn.checked ? "on" : "off");
});
getElement("#open-keys").addEventListener("click", () => list.showModal());
// Escape closes the list alone, and not the drawer behind it too.
list.addEventListener("keydown", (event) => list.open && event.stopPropagation());

/** @param {DOMStringMap} shortcut */
function follow({ opens, goesTo }) {
  if (opens) {
    show(drawer, opens, getElement("#open-menu"));
    return;
  }
  const control = goesTo ? $(goesTo) : null;
  if (control?.matches("button")) {
    control.click();
  } else if (control) {
    if (control.closest(".arena")) close(drawer);
    unfoldAround(control);
    control.focus();
  }
}

/** @param {number} step */
function cycle(step) {
  const ids = [...store.tokens.keys()].filter(plays);
  const from = Math.max(ids.indexOf(store.actor ?? ""), step > 0 ? -1 : 0);
  if (ids.length) setActor(required(ids.at((from + step) % ids.length)));
}

/** @param {KeyboardEvent} event */
function meaning({ key, shiftKey }) {
  if (key === "?") return () => list.showModal();
  if (key === "," || key === ".") return () => cycle(key === "." ? 1 : -1);
  if (/^[1-9]$/.test(key)) {
    const prompt = $(".prompt.mine");
    return prompt && (() => $$("button[name=choice]", prompt)[Number(key) - 1]?.click());
  }
  // Some keyboards need Shift for a slash, so it counts only with a letter.
  const shifted = shiftKey && /^\p{L}$/u.test(key);
  const row = $$("[data-key]", list).find(
    ({ dataset }) => dataset.key === key.toLowerCase() && "shift" in dataset === shifted,
  );
  return row && (() => follow(row.dataset));
}

document.addEventListener("keydown", (event) => {
  const { ctrlKey, metaKey, altKey, repeat, defaultPrevented } = event;
  if (!switchedOn.checked || ctrlKey || metaKey || altKey || repeat || defaultPrevented) return;
  const act = !closestTo(event, `${TYPED_IN}, select`) && meaning(event);
  if (!act) return;
  event.preventDefault();
  act();
});
