// The viewer count on the GM's page for the audience.
import { $ } from "../dom.js";
import { on } from "../store.js";

let watching = 0;

function showCount() {
  const count = $("[data-viewers]");
  if (count) count.textContent = `${watching} watching`;
}

on("presence", (frame) => {
  watching = frame.watching;
  showCount();
});
on("filled", showCount);
