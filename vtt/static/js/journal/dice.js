// Dice in a page roll with a click. Where the log is out of sight, the page repeats the result.
import { $, copyOf, delegate } from "../dom.js";
import { toast } from "../notices.js";
import { DONE, post } from "../posting.js";
import { on, page } from "../store.js";

const SETTING = `interject-secret-dice-${page.seat}`;
let isAwaited = false;

const wantsSecret = () => localStorage.getItem(SETTING) === "true";

delegate("change", "input#secret-dice", ({ checked }) => {
  localStorage.setItem(SETTING, String(checked));
});
on("filled", () => {
  const box = $("input#secret-dice");
  if (box) box.checked = wantsSecret();
});

delegate("click", "#journal [data-roll]", async (die, { detail }) => {
  if (detail > 1) return;
  const isSecret = wantsSecret() || die.closest(".secret-passage, .secret-words");
  isAwaited = true;
  const text = `/${isSecret ? "gmroll" : "roll"} ${die.dataset.roll}`;
  const { status, message } = await post("say", { text });
  if (status !== DONE) toast(message);
});
delegate("submit", ".roll-bar", () => {
  isAwaited = true;
});

on("line", (line) => {
  if (!isAwaited || !$(".rolls", line)) return;
  isAwaited = false;
  $("#journal-roll")?.replaceChildren(...copyOf(line).children);
});
