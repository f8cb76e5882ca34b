// The tools that everyone has: select, ruler, area, ping and pen.
import { centre, distance, pixels, showDistance, snap } from "../board/grid.js";
import { isOpen } from "../board/pathfinding.js";
import { pickAll } from "../board/picking.js";
import { select } from "../board/selection.js";
import { tag } from "../board/token.js";
import { trail } from "../board/trail.js";
import { view } from "../board/view.js";
import { INKS } from "../board/walls.js";
import { send } from "../connection.js";
import { announce } from "../notices.js";
import { lastOf } from "../required.js";
import { page } from "../store.js";
import { box, edit, line, pairs, setTool, shape, tools } from "./tools.js";

/** @param {Point} point */
const squareAt = ({ x, y }) => snap({ x: x - 0.5, y: y - 0.5 });
/** @param {Point[]} points @returns {[Place, Place]} */
const ends = (points) => [squareAt(points[0]), squareAt(lastOf(points))];

/** @param {Point[]} corners @param {Point} point */
function isInside(corners, { x, y }) {
  const turns = corners.map((a, n) => {
    const b = corners[(n + 1) % corners.length];
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  });
  return turns.every((turn) => turn > 0) || turns.every((turn) => turn < 0);
}

/** @param {Token} token */
function middles({ x, y, size }) {
  const span = Array.from({ length: size }, (_, n) => n + 0.5);
  return span.flatMap((dx) => span.map((dy) => ({ x: x + dx, y: y + dy })));
}

/** @param {Point[]} corners */
const tokensIn = (corners) =>
  [...view.tokens.values()].filter((token) => middles(token).some((at) => isInside(corners, at)));

tools.select = () => ({
  preview: (points) => shape(box(points)),
  use(points) {
    select(tokensIn(box(points)).map(({ id }) => id));
    setTool(null);
  },
});

tools.ruler = () => ({
  lingers: true,
  preview: (points) => trail(ends(points)),
  use: (points) => announce(showDistance(distance(...ends(points)))),
});

/**
 * Corners, from the middle of one square towards that of another.
 * @param {string} form
 * @param {Point[]} points
 */
function template(form, points) {
  const [from, to] = ends(points).map(centre);
  const [length, heading] = [
    Math.hypot(to.x - from.x, to.y - from.y) + 0.5,
    Math.atan2(to.y - from.y, to.x - from.x),
  ];
  /** @param {number} turn @param {number} far @param {Point} origin */
  const out = (turn, far, { x, y } = from) => ({
    x: x + Math.cos(heading + turn) * far,
    y: y + Math.sin(heading + turn) * far,
  });
  /** @param {number} wide @param {number} count */
  const arc = (wide, count) =>
    Array.from({ length: count }, (_, n) => out(wide * ((n + 0.5) / count - 0.5), length));
  if (form === "circle") return arc(2 * Math.PI, 48);
  if (form === "cone") return [out(0, 0.1), ...arc(Math.PI / 2.7, 12)];
  const [near, far, quarter] = [out(0, 0.4), out(0, length), Math.PI / 2];
  return [near, far, far, near].map((end, n) => out(n < 2 ? quarter : -quarter, 0.5, end));
}

/** @param {string} form @param {Point[]} points */
function caught(form, points) {
  const origin = centre(squareAt(points[0]));
  return tokensIn(template(form, points)).filter((token) => isOpen(origin, centre(token)));
}

tools.area = ({ form, keep }) => ({
  preview(points) {
    const words = `${showDistance(distance(...ends(points)))} · ${caught(form, points).length} caught`;
    const label = tag(words, { fontSize: 17 }).position(pixels(lastOf(points)));
    return new Konva.Group().add(shape(template(form, points)), label.offsetY(40));
  },
  use(points) {
    const [ids, corners] = [caught(form, points).map(({ id }) => id), template(form, points)];
    if (keep) edit("sketch", { points: pairs([...corners, corners[0]]), by_gm: page.isGm });
    if (!pickAll(ids)) select(ids);
    announce(`${ids.length} caught`);
    setTool(null);
  },
});

tools.ping = () => ({
  clicks: true,
  use([point]) {
    send("ping", point);
    setTool(null);
  },
});

tools.pen = ({ colour }) =>
  colour in INKS
    ? {
        preview: (points) => line(points, { stroke: INKS[colour], strokeWidth: 4 }),
        use: (points) => edit("sketch", { points: pairs(points), colour, by_gm: page.isGm }),
      }
    : {
        clicks: true,
        preview: (points) => line(points, { dash: [6, 6] }),
        use: (points) => edit("rub_out", { points: pairs(points), by_gm: page.isGm }),
      };
