// What people show one another without changing anything: pings, and a token in mid-drag.
import { send } from "../connection.js";
import { on, page } from "../store.js";
import { pointer } from "./camera.js";
import { activeTool, colour, layers, seconds, stage } from "./canvas.js";
import { CELL, pixels } from "./grid.js";
import { tag } from "./tags.js";
import { trail } from "./trail.js";
import { view } from "./view.js";

/** @type {Map<string, KonvaGroup>} */
const ghosts = new Map();

/** @param {KonvaGroup} node @param {number} milliseconds */
function briefly(node, milliseconds) {
  layers.overlay.add(node);
  setTimeout(() => node.destroy() && layers.overlay.batchDraw(), milliseconds);
  return node;
}

stage.on("dblclick dbltap", ({ target }) => {
  if (target === stage && !activeTool.name) send("ping", pointer());
});

on("ping", (ping) => {
  const ripple = new Konva.Circle({ radius: 6, stroke: colour("accent"), strokeWidth: 6 });
  const name = tag(ping.by, { fill: "accent", ink: "accent-ink", fontSize: 16 }).y(-11);
  briefly(new Konva.Group(pixels(ping)).add(ripple, name), 2000);
  ripple.to({ radius: CELL, duration: seconds(0.8), easing: Konva.Easings.EaseOut });
});

on("ghost", ({ character, seat, x, y }) => {
  const token = view.tokens.get(character);
  if (!token || seat === page.seat) return;
  ghosts.get(character)?.destroy();
  ghosts.set(character, briefly(trail([token, { x, y, size: token.size }]).opacity(0.6), 900));
});
