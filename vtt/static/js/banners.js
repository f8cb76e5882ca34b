// The moments that the whole table should look up for: a draw, an interrupt, a new round.
import { disc } from "./disc.js";
import { element, getElement } from "./dom.js";
import { isOfAnotherScene } from "./frames.js";
import { on, store } from "./store.js";

const BANNER_TONES = new Set(["draw", "interrupt", "round"]);
const SHOWN_MS = 2400;

on("line", (line) => {
  const { tone = "", about = "" } = line.dataset;
  if (!BANNER_TONES.has(tone) || isOfAnotherScene(line)) return;
  const token = store.tokens.get(about);
  const sign = element("span", { className: "disc" }, tone === "interrupt" ? "!" : "◆");
  const banner = element(
    "div",
    { className: `banner banner-${tone} hue-${token?.colour ?? "brass"}` },
    ...(tone === "round" ? [] : [token && tone === "draw" ? disc(token) : sign]),
    element("strong", {}, getElement(".line-text", line).textContent),
  );
  const banners = getElement("#banners");
  banners.append(banner);
  if (banners.children.length > 2) banners.firstChild?.remove();
  setTimeout(() => banner.remove(), SHOWN_MS);
});

on("leaving-scene", () => getElement("#banners").replaceChildren());
