// The screen in the room: the board alone, with pings and handouts.
import "../upgrade.js";
import "../board/board.js";
import "../board/gestures.js";
import "./camera.js";
import { show } from "../audience/show.js";
import { dial, listen } from "../connection.js";
import { getElement } from "../dom.js";
import { on, page } from "../store.js";

const IDLE_MS = 3000;
const SMALLEST_TYPE = 0.7;
/** How long a screenful of a handout stays before the next. */
const PAGE_MS = 30_000;
const [handout, button] = [getElement("#handout"), getElement("#full-screen")];
let [asked, idleTimer, pageTimer, shown] = [0, 0, 0, ""];

/** Nobody scrolls a television, so a long handout is set smaller, down to what can be read. */
function fitHandout() {
  const text = handout.querySelector(".prose");
  for (let size = 1; text && size >= SMALLEST_TYPE; size -= 0.05) {
    handout.style.setProperty("--size", String(size));
    if (text.scrollHeight <= text.clientHeight + 1) return;
  }
}

/** What still does not fit is shown a screenful at a time, and then again from the top. */
function turnPage() {
  const text = handout.querySelector(".prose");
  if (!text) return;
  const atEnd = text.scrollTop + text.clientHeight >= text.scrollHeight - 1;
  text.scrollTop = atEnd ? 0 : text.scrollTop + text.clientHeight * 0.85;
}

on("frame", async ({ type }) => {
  if (type !== "snapshot") return;
  const mine = ++asked;
  const response = await fetch(`${page.base}handout/`).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (mine !== asked || html === shown) return;
  handout.innerHTML = shown = html;
  fitHandout();
  clearInterval(pageTimer);
  pageTimer = setInterval(turnPage, PAGE_MS);
});
handout.addEventListener("load", fitHandout, true);
addEventListener("resize", fitHandout);

/** The pointer and the button show only while someone is at the controls. */
function wake() {
  document.body.toggleAttribute("data-idle", false);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => document.body.toggleAttribute("data-idle", true), IDLE_MS);
}
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, wake);

/** Browsers offer this only over HTTPS and on the server's own computer. */
function keepLit() {
  // eslint-disable-next-line tscompat/tscompat -- An older iPhone has none, and does without.
  if (!document.hidden) navigator.wakeLock?.request().catch(() => null);
}
document.addEventListener("visibilitychange", keepLit);

button.hidden = !document.fullscreenEnabled;
addEventListener("click", ({ target }) => {
  if (button.hidden) return;
  if (!document.fullscreenElement) document.documentElement.requestFullscreen();
  else if (target === button) document.exitFullscreen();
});
document.addEventListener("fullscreenchange", () => {
  button.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
});

wake();
keepLit();
dial();
listen(show);
