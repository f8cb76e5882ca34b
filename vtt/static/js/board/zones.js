// Outlines and labels the scene's zones, beneath the tokens.
import { on } from "../store.js";
import { ofRules } from "./areas.js";
import { colour, layers } from "./canvas.js";
import { outlined } from "./outlines.js";
import { growth, tag } from "./tags.js";
import { view } from "./view.js";

const drawn = new Konva.Group({ name: "zones", listening: false });
layers.tokens.add(drawn);

/** @param {Zone} zone @param {Area} area @param {number} line How many labels are above its own. */
function drawZone({ label, secret }, area, line) {
  const look = { stroke: colour("warn"), strokeWidth: 3, dash: secret ? [2, 6] : [8, 6] };
  const edge = outlined(ofRules(area), look);
  const { x, y, width } = edge.getSelfRect();
  const words = tag(secret ? `${label} (unseen)` : label, { ink: "warn", most: 220 });
  words.setAttrs({ name: "badge", x: x + width / 2, y, offsetY: (y > 0 ? 10 : 0) - 20 * line });
  const tint = edge.clone({ fill: colour("warn"), strokeEnabled: false, opacity: 0.12 });
  // Two colours, so that it shows on any floor.
  drawn.add(tint, edge.clone({ stroke: colour("bg"), dashEnabled: false }), edge, words);
}

export function drawZones() {
  drawn.destroyChildren().moveToBottom();
  /** @type {string[]} */
  const labelled = [];
  for (const zone of view.zones) {
    if (!zone.area) continue;
    const ground = JSON.stringify(zone.area);
    drawZone(zone, zone.area, labelled.filter((each) => each === ground).length);
    labelled.push(ground);
  }
  sizeLabels();
}

function sizeLabels() {
  for (const label of drawn.find(".badge")) label.scale({ x: growth(), y: growth() });
}

on("camera", sizeLabels);
