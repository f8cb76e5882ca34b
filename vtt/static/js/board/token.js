// How one token looks. Everything here is drawn about the token's centre, in the board's pixels.
import { ICON_SIZE, iconOutline } from "../icons.js";
import { emit, page, store } from "../store.js";
import { BODY_FONT, colour, DISPLAY_FONT } from "./canvas.js";
import { CELL, showDistance } from "./grid.js";
import { growth } from "./tags.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** A token lies on a map, and so looks the same in either theme. */
const [DARK, CREAM, GOLD, PINK, STONE] = ["#17131b", "#fff6e0", "#ffd24a", "#ff5c9f", "#6f6a74"];
const [WELL, HURT, FAILING] = ["#6fdc7c", "#ffc93f", "#ff5a4f"];
/** Like foes differ in the colour of their number too, which shows from further off. */
const NUMBERS = [
  CREAM,
  "#8fd3ff",
  "#a8ec8c",
  "#ffd98a",
  "#d9b8ff",
  "#7ff0dc",
  "#ffb3a0",
  "#e6f07a",
];
/** Where conditions go round the rim, in turns from the right. */
const MARK_PLACES = [0.64, 0.52, 0.4];
const BADGE = 9;

/** How far a glow or a badge may reach beyond a token's squares. */
export const OVERHANG = 28;

/** @param {Token} token */
export const radiusOf = ({ size }) => (size * CELL) / 2 - 4;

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

/** @param {Pen} pen @param {Path2D} path @param {number} side @param {string} ink */
function drawIcon(pen, path, side, ink, y = 0) {
  pen.save();
  pen.translate(-side / 2, y - side / 2);
  pen.scale(side / ICON_SIZE, side / ICON_SIZE);
  Object.assign(pen, { fillStyle: ink }).fill(path);
  pen.restore();
}

/** @param {Pen} pen @param {string} text @param {string} font @param {string} ink */
function write(pen, text, font, ink) {
  Object.assign(pen, { font, fillStyle: ink, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, 0, 1);
}

/**
 * The party are discs, foes eight-sided and NPCs shields, so that colour is not the only difference.
 * @param {Side} side
 * @param {number} radius
 */
function outline(side, radius) {
  const path = new Path2D();
  if (side === "party") path.arc(0, 0, radius, 0, 2 * Math.PI);
  else if (side === "npc") {
    const half = radius * 0.95;
    path.roundRect(-half, -half, 2 * half, 2 * half, [half / 4, half / 4, half, half]);
  } else {
    for (let corner = 0.5; corner < 8; corner++) {
      const angle = (corner * Math.PI) / 4;
      path.lineTo(radius * 1.05 * Math.cos(angle), radius * 1.05 * Math.sin(angle));
    }
  }
  path.closePath();
  return path;
}

/** @param {Pen} pen @param {Token} token @param {number} radius */
function drawStanding(pen, { id, side, acting, readied }, radius) {
  if (acting) {
    const glow = pen.createRadialGradient(0, 0, radius, 0, 0, radius + 16);
    glow.addColorStop(0, GOLD);
    glow.addColorStop(1, `${GOLD}00`);
    Object.assign(pen, { fillStyle: glow }).fill(outline("party", radius + 16));
  }
  pen.translate(0, 3);
  Object.assign(pen, { fillStyle: "#00000059" }).fill(outline(side, radius + 1));
  pen.translate(0, -3);
  if (!readied && id !== store.actor) return;
  const ring = outline(side, radius + 3.5);
  Object.assign(pen, { strokeStyle: DARK, lineWidth: 5 }).stroke(ring);
  if (id === store.actor) Object.assign(pen, { strokeStyle: GOLD, lineWidth: 3 }).stroke(ring);
  if (!readied) return;
  pen.setLineDash([7, 5]);
  Object.assign(pen, { strokeStyle: PINK, lineWidth: 3 }).stroke(ring);
  pen.setLineDash([]);
}

/** @param {Pen} pen @param {Token} token @param {number} radius */
function drawBody(pen, token, radius) {
  const [edge, face] = [outline(token.side, radius), outline(token.side, radius - 3.5)];
  const [image, emblem] = [portrait(token.portrait), iconOutline(token.icon)];
  const light = pen.createLinearGradient(0, -radius, 0, radius);
  light.addColorStop(0, "#ffffff38");
  light.addColorStop(0.45, "#00000000");
  light.addColorStop(1, "#00000073");
  Object.assign(pen, { fillStyle: token.down ? STONE : colour(`hue-${token.colour}`) }).fill(edge);
  Object.assign(pen, { fillStyle: light }).fill(image ? edge : face);
  Object.assign(pen, { strokeStyle: DARK, lineWidth: 1.5 }).stroke(edge);
  if (image) {
    pen.save();
    pen.clip(face);
    pen.drawImage(image, 3 - radius, 3 - radius, 2 * radius - 6, 2 * radius - 6);
    pen.restore();
  } else if (emblem) {
    drawIcon(pen, emblem, radius * 1.36, "#00000080", radius / 16);
    drawIcon(pen, emblem, radius * 1.36, CREAM);
  } else {
    write(pen, token.initials, `600 ${radius * 0.8}px ${DISPLAY_FONT}`, CREAM);
  }
  if (token.down) Object.assign(pen, { fillStyle: "#2a2630a6" }).fill(face);
  pen.setLineDash(token.hidden ? [5, 4] : []);
  const rim = token.side === "party" && !token.down ? CREAM : `${CREAM}99`;
  Object.assign(pen, { strokeStyle: rim, lineWidth: 1.5 }).stroke(face);
  pen.setLineDash([]);
}

/** @param {Pen} pen @param {number} radius */
function drawCross(pen, radius) {
  const arm = radius * 0.42;
  const cross = new Path2D(`M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`);
  pen.lineCap = "round";
  Object.assign(pen, { strokeStyle: DARK, lineWidth: radius / 4 }).stroke(cross);
  Object.assign(pen, { strokeStyle: FAILING, lineWidth: radius / 7 }).stroke(cross);
}

/** @param {Pen} pen @param {Token} token @param {number} radius */
function drawHealth(pen, { health }, radius) {
  const [width, y] = [radius * 1.15, radius * 0.8 - 7];
  Object.assign(pen, { fillStyle: DARK }).fillRect(-width / 2 - 1.5, y - 1.5, width + 3, 7.5);
  pen.fillStyle = health > 0.66 ? WELL : health > 0.33 ? HURT : FAILING;
  pen.fillRect(-width / 2, y, width * health, 4.5);
}

/**
 * What goes round the rim: where, in turns from the right, its colour, and its icon or its text.
 * @param {Token} token
 * @returns {{ at: number, fill: string, text: string, key?: string }[]}
 */
function badgesOf({ name, side, marks, mark_icons, readied, height }) {
  const shown = marks.slice(0, MARK_PLACES.length);
  const badges = shown.map((title, n) => ({
    at: MARK_PLACES[n],
    fill: GOLD,
    ...(n === MARK_PLACES.length - 1 && marks.length > shown.length
      ? { text: `+${marks.length - n}` }
      : { text: [...title][0], key: mark_icons?.[n] }),
  }));
  const number = side !== "party" && name.match(/\s(\d{1,4})$/)?.[1];
  if (number) badges.push({ at: 0.06, fill: NUMBERS[+number % NUMBERS.length], text: number });
  if (height) badges.push({ at: 0.75, fill: CREAM, text: `↑${showDistance(height)}` });
  if (readied) badges.push({ at: 0.89, fill: PINK, text: "!" });
  return badges;
}

/** @param {Pen} pen @param {Token} token @param {number} radius @param {number} scale */
function drawBadges(pen, token, radius, scale) {
  for (const { at, fill, text, key } of badgesOf(token)) {
    const [angle, emblem, font] = [at * 2 * Math.PI, iconOutline(key), `800 13px ${BODY_FONT}`];
    pen.save();
    pen.translate((radius - 2) * Math.cos(angle), (radius - 2) * Math.sin(angle));
    pen.scale(scale, scale);
    Object.assign(pen, { font });
    const half = emblem ? BADGE : Math.max(BADGE, pen.measureText(text).width / 2 + 3);
    pen.beginPath();
    pen.roundRect(-half, -BADGE, 2 * half, 2 * BADGE, BADGE);
    Object.assign(pen, { fillStyle: fill }).fill();
    Object.assign(pen, { strokeStyle: DARK, lineWidth: 1.5 }).stroke();
    if (emblem) drawIcon(pen, emblem, BADGE * 1.55, DARK);
    else write(pen, text, font, DARK);
    pen.restore();
  }
}

/** @param {Pen} pen @param {Token} token @param {Point} at @param {number} zoom */
export function drawToken(pen, token, { x, y }, zoom) {
  const radius = radiusOf(token);
  pen.save();
  pen.translate(x, y);
  pen.globalAlpha = token.hidden ? 0.6 : 1;
  drawStanding(pen, token, radius);
  drawBody(pen, token, radius);
  if (token.down) drawCross(pen, radius);
  else if (token.health < 1) drawHealth(pen, token, radius);
  drawBadges(pen, token, radius, growth(zoom));
  pen.restore();
}
