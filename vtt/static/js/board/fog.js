// The fog. The server has already left out what is under it, so this is only its look.

import { required } from "../required.js";
import { centre } from "./grid.js";
import { barriers, clearing, mapData, outline } from "./map-data.js";
import { FAR, shadows } from "./shadows.js";
import { NUDGE } from "./sight.js";
import { view } from "./view.js";

const FOG_COLOUR = "#0f0d15";
/** What is unknown on a region map is blank, and not dark. */
export const PARCHMENT = "#e6d7b0";
const MOST_PIXELS = 1536;

const [shade, lamp] = [0, 1].map(() => required(new OffscreenCanvas(1, 1).getContext("2d")));
/** @type {{ known?: SceneMap, key?: string }} */
let shaded = {};

/**
 * Dark over the ground that is remembered but not in sight, from the walls already known.
 * @param {SceneMap} known
 * @param {Scene} scene
 */
function outOfSight(known, { columns, rows, horizon }) {
  const party = [...view.tokens.values()].filter(({ side }) => side === "party");
  const viewpoints = party.map(centre).map(({ x, y }) => ({ x: x + NUDGE.x, y: y + NUDGE.y }));
  const key = JSON.stringify([viewpoints, horizon, columns, rows]);
  if (shaded.known === known && shaded.key === key) return shade.canvas;
  shaded = { known, key };
  const scale = Math.min(32, Math.floor(MOST_PIXELS / Math.max(columns, rows)));
  /** @param {OffscreenCanvasRenderingContext2D} context */
  const blank = (context) => {
    Object.assign(context.canvas, { width: columns * scale, height: rows * scale });
    context.scale(scale, scale);
  };
  blank(shade);
  shade.fillStyle = FOG_COLOUR;
  shade.fillRect(0, 0, columns, rows);
  shade.globalCompositeOperation = "destination-out";
  shade.fill(outline(known.revealed.flat()), "evenodd");
  for (const viewpoint of viewpoints) {
    blank(lamp);
    lamp.arc(viewpoint.x, viewpoint.y, horizon || FAR, 0, 7);
    lamp.fill();
    lamp.globalCompositeOperation = "destination-out";
    lamp.fill(shadows(viewpoint, barriers(known)));
    shade.drawImage(lamp.canvas, 0, 0, columns, rows);
  }
  return shade.canvas;
}

/** @param {CanvasRenderingContext2D} context */
export function drawFog(context) {
  const { scene, isWhole } = view;
  const known = isWhole && !scene.explored ? mapData.map : mapData.known;
  if (scene.fog === "off" && scene.lighting !== "dark") return;
  if (scene.fog === "sight" && scene.explored && known) {
    context.globalAlpha = isWhole ? 0.2 : 0.5;
    context.drawImage(outOfSight(known, scene), 0, 0, scene.columns, scene.rows);
  }
  const fog = new Path2D(known?.clear ? clearing(known) : undefined);
  fog.rect(-1, -1, scene.columns + 2, scene.rows + 2);
  const fillStyle = scene.long_unit && !isWhole ? PARCHMENT : FOG_COLOUR;
  Object.assign(context, { fillStyle, globalAlpha: isWhole ? 0.35 : 1 });
  context.fill(fog, "evenodd");
  context.globalAlpha = 1;
}
