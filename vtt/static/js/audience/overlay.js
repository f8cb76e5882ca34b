// One part of the broadcast, on a transparent page.
import "../upgrade.js";
import { dial, listen } from "../connection.js";
import { $, getElement } from "../dom.js";
import { show } from "./show.js";

if ($("#interrupt-card")) await import("./interrupt-card.js");
if ($("#dice-roll")) await import("../dice-roll.js");

const SMALLEST_PX = 8;

/** Nobody can scroll a stream, so what is too large for the page is set in smaller type. */
function fit() {
  const root = document.documentElement;
  root.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(root).fontSize);
  while (document.body.offsetHeight > innerHeight && size > SMALLEST_PX) {
    root.style.fontSize = `${--size}px`;
  }
}

// A roll that has waited its turn lands between frames.
new MutationObserver(fit).observe(getElement("main"), { subtree: true, childList: true });
addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);

dial({ path: "live/?overlay" });
listen((/** @type {BroadcastFrame} */ frame) => {
  show(frame);
  fit();
});
