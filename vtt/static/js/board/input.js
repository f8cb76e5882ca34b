// What the pointer means on the board, for someone with a seat.
import { choose, openSheet } from "../dock.js";
import { store } from "../store.js";
import "./board.js";
import { isPinching, pointer } from "./camera.js";
import { container, stage } from "./canvas.js";
import "./gestures.js";
import "./moving.js";
import { pickPlace, pickToken } from "./picking.js";

const tokenUnder = ({ target }) => target.findAncestor(".token")?.id();

stage.on("click tap", (event) => {
  if (isPinching() || event.evt.button > 0 || event.evt.altKey) return;
  const id = tokenUnder(event);
  if ((id && pickToken(id)) || pickPlace(pointer(), event.evt.shiftKey)) return;
  if (id) choose(id);
});

stage.on("contextmenu", (event) => {
  const id = tokenUnder(event);
  event.evt.preventDefault();
  if (id) openSheet(id);
});

stage.on("mouseover mouseout", (event) => {
  const token = event.type === "mouseover" && store.tokens.get(tokenUnder(event));
  container.title = token ? [token.name, token.health_word, ...token.marks].join(" · ") : "";
  container.classList.toggle("over-token", Boolean(token));
});
