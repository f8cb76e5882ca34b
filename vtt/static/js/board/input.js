// What the pointer means on the board, for someone with a seat.
import { choose } from "../dock.js";
import { openPile } from "../items/handing.js";
import { openThing } from "../maps/thing-drawer.js";
import { page } from "../store.js";
import "./board.js";
import { isPinching, pointer } from "./camera.js";
import { activeTool, container, stage } from "./canvas.js";
import { doorAt, isOnHandle, toggleDoor } from "./doors.js";
import "./gestures.js";
import { endsLongPress } from "./menu.js";
import "./moving.js";
import { pickPlace, pickToken } from "./picking.js";
import { select, toggle } from "./selection.js";
import { thingAt } from "./things.js";
import { tokenAt } from "./tokens.js";
import { view } from "./view.js";

/** @param {KonvaEvent<Event>} event */
const tokenUnder = ({ target }) => (target.hasName("token") ? target.id() : undefined);

// A tool may be put down by the very press that ends as this click.
let pressedWithTool = false;
container.addEventListener("pointerdown", () => {
  pressedWithTool = Boolean(activeTool.name);
});

stage.on("click tap", (event) => {
  if (pressedWithTool || isPinching() || endsLongPress()) return;
  if (event.evt.button > 0 || event.evt.altKey) return;
  const id = tokenUnder(event);
  const { shiftKey } = event.evt;
  if ((id && pickToken(id)) || pickPlace(pointer(), shiftKey)) return;
  const door = doorAt(pointer());
  const pile = event.target.findAncestor(".pile")?.id();
  const thing = page.isGm && thingAt(pointer(), ["trap", "stairs"]);
  const token = id && view.tokens.get(id);
  if (id && shiftKey) toggle(id);
  else if (door && token && isOnHandle(door, token, pointer())) toggleDoor(door);
  else if (id) choose(id);
  else if (pile) openPile(pile);
  else if (door) toggleDoor(door);
  else if (thing) openThing(thing.id);
  else select([]);
});

container.addEventListener("mousemove", (event) => {
  if (event.buttons) return;
  const token = !activeTool.name && tokenAt(event);
  container.title = token
    ? [token.name, token.health_word, ...token.marks].filter(Boolean).join(" · ")
    : "";
  container.classList.toggle("over-token", Boolean(token));
});
