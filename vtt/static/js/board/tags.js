// Words on the board, other than the names of tokens.
import { BODY_FONT, colour, stage } from "./canvas.js";

/** The least zoom at which a label can be read as it is. */
const READABLE = 0.8;
const MOST_GROWTH = 1.4;

/** @param {string} text */
export function tag(text, { fill = "surface", ink = "ink", fontSize = 13, most = Infinity } = {}) {
  const font = { fontSize, fontFamily: BODY_FONT, fontStyle: "600" };
  const words = new Konva.Text({ text, padding: 3, ...font });
  if (words.width() > most) words.setAttrs({ width: most, wrap: "none", ellipsis: true });
  const label = new Konva.Label({ listening: false, offsetX: words.width() / 2 });
  return label.add(new Konva.Tag({ fill: colour(fill), cornerRadius: 4 }), words.fill(colour(ink)));
}

/** How much labels and badges grow, to stay readable from afar. */
export const growth = (zoom = stage.scaleX()) =>
  Math.min(Math.max(READABLE / zoom, 1), MOST_GROWTH);
