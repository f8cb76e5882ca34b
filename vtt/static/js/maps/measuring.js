// The tools that everyone has: select, ruler, area, ping and pen.
import { aimed, caughtIn } from "../board/areas.js";
import { CELL, centre, distance, pixels, showDistance, snap } from "../board/grid.js";
import { outlined, outlineOf } from "../board/outlines.js";
import { pickAll } from "../board/picking.js";
import { select } from "../board/selection.js";
import { tag } from "../board/tags.js";
import { measure, trail } from "../board/trail.js";
import { view } from "../board/view.js";
import { INKS } from "../board/walls.js";
import { send } from "../connection.js";
import { announce } from "../notices.js";
import { lastOf } from "../required.js";
import { page } from "../store.js";
import { box, edit, GUIDE, line, pairs, SHADE, setTool, shape, tools } from "./tools.js";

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
  preview: (points) => trail(ends(points), null, distance(...ends(points))),
  use(points) {
    const { cost, ground } = measure(ends(points), distance(...ends(points)));
    announce(showDistance(cost) + ground);
  },
});

/** @param {Token} token */
const halo = (token) =>
  new Konva.Circle({ ...pixels(centre(token)), radius: (token.size * CELL) / 2 - 2, ...GUIDE });

tools.area = ({ form, keep }) => ({
  preview(points) {
    const area = aimed(form, ...ends(points));
    const caught = caughtIn(area);
    const words = `${showDistance(area.radius)} · ${caught.length} caught`;
    const label = tag(words, { fontSize: 17 }).position(pixels(lastOf(points)));
    const ground = outlined(area, { ...GUIDE, fill: SHADE });
    return new Konva.Group().add(ground, ...caught.map(halo), label.offsetY(40));
  },
  use(points) {
    const area = aimed(form, ...ends(points));
    const ids = caughtIn(area).map(({ id }) => id);
    for (const loop of keep ? outlineOf(area) : []) {
      edit("sketch", { points: pairs([...loop, loop[0]]), by_gm: page.isGm });
    }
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
