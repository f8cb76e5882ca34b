// How long a prompt has waited, or has left, by the server's clock.
import { $$ } from "./dom.js";
import { required } from "./required.js";
import { on } from "./store.js";

let skew = 0;

function tick() {
  for (const clock of $$("time[data-clock]")) {
    const past = (Date.now() + skew - Date.parse(clock.dateTime)) / 1000;
    const countsDown = clock.dataset.clock === "left";
    const seconds = Math.max(0, Math.round(countsDown ? -past : past));
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.textContent = countsDown ? `${time} left` : time;
  }
}

on("frame", ({ now }) => {
  skew = required(now) * 1000 - Date.now();
  tick();
});
on("filled", tick);
setInterval(tick, 1000);
