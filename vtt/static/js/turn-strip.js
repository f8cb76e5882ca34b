// Keeps whoever has the turn in sight, in a strip that may be longer than its bar.
import { $, getElement } from "./dom.js";
import { on } from "./store.js";

const order = getElement("#order");
let followed = "";

function markEdges() {
  const strip = $(".strip", order);
  if (!strip) return;
  const after = strip.scrollWidth - strip.clientWidth - strip.scrollLeft;
  strip.dataset.more = `${strip.scrollLeft > 1 ? "before" : ""} ${after > 1 ? "after" : ""}`;
}

/** It goes near the start, so that those who come next show too. */
function showCurrent() {
  const [strip, current] = [$(".strip", order), $("[aria-current]", order)];
  if (strip && current) {
    const { offsetLeft, offsetWidth } = current;
    strip.scrollLeft =
      offsetLeft - Math.min(strip.clientWidth / 4, strip.clientWidth - offsetWidth);
  }
  markEdges();
}

// Someone who has scrolled ahead is left there until the turn passes.
on("frame", ({ panels, pieces }) => {
  if (!("order" in panels) && !Object.keys(pieces ?? {}).length) return;
  const current = $("[aria-current]", order);
  const now = `${current?.id} ${current?.dataset.character}`;
  if (now === followed) markEdges();
  else showCurrent();
  followed = now;
});
new ResizeObserver(showCurrent).observe(order);
order.addEventListener("scroll", markEdges, { capture: true });
order.addEventListener(
  "wheel",
  ({ deltaX, deltaY }) => deltaX || $(".strip", order)?.scrollBy(deltaY, 0),
  { passive: true },
);
