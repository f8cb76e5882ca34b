// Which scene this screen shows, and the part of each frame that is for it.
import { listen, resync } from "./connection.js";
import { want, wanted } from "./dial.js";
import { apply } from "./frames.js";
import { toast } from "./notices.js";
import { emit, on, store } from "./store.js";

/** @param {string} key */
export function openScene(key) {
  if (key === wanted()) return;
  want(key);
  resync();
}

/** @param {SeatFrame} frame */
function receive(frame) {
  if (frame.type === "snapshot") {
    // It was made before another scene was asked for.
    if (frame.scene !== wanted() && frame.data.scenes?.[wanted()] !== undefined) return resync();
    want(frame.scene);
    if (store.scene && store.scene.id !== frame.scene) emit("leaving-scene");
  }
  const own = frame.scenes[wanted()];
  if (frame.refresh && !own) return resync();
  apply({
    ...frame,
    panels: { ...frame.panels, ...own?.panels },
    data: { ...frame.data, ...own?.data },
    tokens: own?.tokens ?? {},
    pieces: own?.pieces,
  });
}

// The page of a table whose usual scene cannot be read says so, in place of this one.
on("unreadable", ({ message }) => {
  if (store.scene && store.scene.id !== wanted()) {
    toast(message);
    return openScene(store.scene.id);
  }
  want("");
  location.reload();
});

// By then a GM's scripts have run too.
document.addEventListener("DOMContentLoaded", () => listen(receive));
