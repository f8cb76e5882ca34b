// A character's portrait, icon or initials, as `parts/disc.html` draws them.
import { element } from "./dom.js";
import { iconElement } from "./icons.js";
import { page } from "./store.js";

/** @param {Token} token */
export function disc({ portrait, icon, initials }) {
  if (portrait) {
    const src = `${page.base}art/portrait/${portrait}.webp`;
    return element("img", { className: "disc", src, alt: "" });
  }
  const face = element("span", { className: "disc", ariaHidden: "true" });
  face.append(icon ? iconElement(icon) : initials);
  return face;
}
