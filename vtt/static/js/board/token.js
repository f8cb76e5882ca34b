// How one token looks.
import { lastOf } from "../required.js";
import { emit, page, store } from "../store.js";
import { colour, stage } from "./canvas.js";
import { CELL, showDistance } from "./grid.js";

const [BODY, DISPLAY] = ["Atkinson Hyperlegible Next, sans-serif", "Fraunces, serif"];
/** The least zoom at which a label can be read as it is. */
const READABLE = 0.8;
const [MOST_GROWTH, CROWDED] = [1.4, 1.7];

/** @param {string} text */
export function tag(text, { fill = "surface", ink = "ink", fontSize = 13, most = Infinity } = {}) {
  const words = new Konva.Text({ text, fontSize, fontFamily: BODY, fontStyle: "600", padding: 3 });
  if (words.width() > most) words.setAttrs({ width: most, wrap: "none", ellipsis: true });
  const label = new Konva.Label({ listening: false, offsetX: words.width() / 2 });
  return label.add(new Konva.Tag({ fill: colour(fill), cornerRadius: 4 }), words.fill(colour(ink)));
}

/** @param {number} radius @param {string} name @param {CircleStyle} options */
const ring = (radius, name, options) =>
  new Konva.Circle({ radius, stroke: colour(name), listening: false, ...options });

/** @type {Map<string, HTMLImageElement>} */
const portraits = new Map();

/**
 * Null until it has loaded, when the tokens are painted again.
 * @param {string} key
 */
function portrait(key) {
  if (key && !portraits.has(key)) {
    const src = `${page.base}art/portrait/${key}.webp`;
    portraits.set(key, Object.assign(new Image(), { onload: () => emit("repaint"), src }));
  }
  return portraits.get(key)?.naturalWidth ? portraits.get(key) : null;
}

/** @param {HTMLImageElement} image @param {Token} token @param {number} radius */
function portraitDisc(image, token, radius) {
  const scale = (2 * radius) / image.width;
  return new Konva.Circle({
    radius: radius - 4,
    fillPatternImage: image,
    fillPatternOffset: { x: image.width / 2, y: image.height / 2 },
    fillPatternScale: { x: scale, y: scale },
    opacity: token.down ? 0.35 : 1,
    listening: false,
  });
}

/**
 * The party are discs, foes eight-sided and NPCs shields, so that colour is not the only difference.
 * @param {Token} token
 * @param {number} radius
 */
function body(token, radius) {
  const look = {
    fill: colour(token.down ? "line-strong" : `hue-${token.colour}`),
    stroke: colour("token-rim"),
    strokeWidth: 2.5,
    dash: token.hidden ? [6, 5] : undefined,
  };
  if (token.side === "npc") {
    const box = { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius };
    const cornerRadius = [radius / 4, radius / 4, radius, radius];
    return new Konva.Rect({ ...box, cornerRadius, ...look });
  }
  return token.side === "party"
    ? new Konva.Circle({ radius, ...look })
    : new Konva.RegularPolygon({ sides: 8, radius: radius * 1.05, rotation: 22.5, ...look });
}

/** @param {Token} token @param {number} radius */
function healthArc({ health }, radius) {
  return new Konva.Arc({
    innerRadius: radius + 2,
    outerRadius: radius + 5,
    angle: 360 * health,
    rotation: -90,
    fill: colour(health > 0.5 ? "good" : health > 0.25 ? "warn" : "bad"),
    listening: false,
  });
}

/** @param {Token} token @param {number} radius */
function face(token, radius) {
  const text = token.down ? "×" : token.initials;
  return new Konva.Text({
    text,
    fontSize: radius * (token.down ? 1.4 : 0.85),
    fontFamily: DISPLAY,
    fontStyle: "600",
    fill: "#fffaf0",
    x: -radius,
    y: -radius + 1,
    width: radius * 2,
    height: radius * 2,
    align: "center",
    verticalAlign: "middle",
    wrap: "none",
    listening: false,
  });
}

/**
 * Fill a group, whose origin is the token's centre.
 * @param {KonvaGroup} group
 * @param {Token} token
 */
export function paintToken(group, token) {
  const radius = (token.size * CELL) / 2 - 7;
  const most = token.size * CELL + 14;
  group.destroyChildren().opacity(token.hidden ? 0.55 : 1);
  if (token.acting)
    group.add(ring(radius + 11, "accent", { fill: colour("accent"), opacity: 0.35 }));
  if (token.id === store.actor) group.add(ring(radius + 10, "accent", { strokeWidth: 2.5 }));
  const image = portrait(token.portrait);
  group.add(body(token, radius), healthArc(token, radius));
  if (image) group.add(portraitDisc(image, token, radius));
  if (!image || token.down) group.add(face(token, radius));
  group.add(tag(token.name, { most }).setAttrs({ name: "caption", y: radius - 7 }));
  if (token.marks.length && !token.down) {
    const more = token.marks.length > 1 ? ", …" : "";
    const look = { fill: "warn", ink: "bg", fontSize: 12, most };
    group.add(
      tag(lastOf(token.marks) + more, look).setAttrs({
        name: "badge",
        y: -radius + 9,
        offsetY: 18,
      }),
    );
  }
  if (token.height) {
    const look = { fill: "ink", ink: "bg", fontSize: 12 };
    const label = tag(`↑${showDistance(token.height)}`, look);
    group.add(label.setAttrs({ name: "badge", x: -radius + 6, y: -9, offsetX: label.width() }));
  }
  if (token.readied) {
    const look = { fill: "interrupt", ink: "interrupt-ink", fontSize: 16 };
    group.add(tag(" ! ", look).position({ x: radius, y: -radius + 6 }));
  }
  sizeLabels(group);
}

/**
 * Labels grow to stay readable from afar, until they would crowd and initials must do.
 * @param {import("konva/lib/Container").Container} parent
 */
export function sizeLabels(parent) {
  const growth = Math.max(READABLE / stage.scaleX(), 1);
  const scale = Math.min(growth, MOST_GROWTH);
  for (const label of parent.find(".caption, .badge")) {
    label.scale({ x: scale, y: scale }).visible(growth < CROWDED || label.hasName("badge"));
  }
}
