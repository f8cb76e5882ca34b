// Shows the GM what spectators get. Each change to that leaves the GM a secret, minor line.

import { getElement } from "../dom.js";
import { show } from "../requests.js";
import { on } from "../store.js";

const refresh = () => show(getElement("#broadcast-status"), "dashboard/broadcast-status/");

// The page came with it, so the first snapshot brings no news.
let isFirst = true;
on("frame", ({ type }) => {
  if (type === "snapshot" && !isFirst) refresh();
  isFirst = false;
});
on("line", (line) => line.matches(".secret.tone-minor") && refresh());
