// The GM puts a chest or a pile on the board, and moves it.
import { pointer } from "../board/camera.js";
import { drawnPiles, drawPiles } from "../board/piles.js";
import { delegate } from "../dom.js";
import { edit, pickOnBoard, setTool, tools } from "../maps/tools.js";
import { newKey } from "../store.js";
import { openPile } from "./handing.js";

let moving = "";

/** The server snaps a square's corner to the grid. @param {Point} point */
const corner = ({ x, y }) => ({ x: x - 0.5, y: y - 0.5 });

tools.pile = ({ kind, secret }) => ({
  clicks: true,
  async use([point]) {
    const key = newKey();
    setTool(null);
    const fields = { key, chest: kind === "chest", secret: Boolean(secret), ...corner(point) };
    if (await edit("add_pile", fields)) openPile(key);
  },
});

tools.movePile = () => ({
  clicks: true,
  use([point]) {
    setTool(null);
    edit("move_pile", { pile: moving, ...corner(point) });
  },
});

delegate("click", "[data-places-pile]", (_, event) => pickOnBoard("pile", event));
delegate("click", "[data-moves-pile]", ({ dataset }, event) => {
  moving = dataset.movesPile;
  pickOnBoard("movePile", event);
});

// The layer takes any drag that reaches it for a token's.
drawnPiles.on("dragstart dragmove dragend", (event) => {
  event.cancelBubble = true;
});
drawnPiles.on("dragend", async ({ target }) => {
  await edit("move_pile", { pile: target.id(), ...corner(pointer()) });
  drawPiles();
});
