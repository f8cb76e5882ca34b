// The log, and the banners for a draw or a new round.
import "../banners.js";
import { $, getElement } from "../dom.js";
import { emit, on } from "../store.js";
import { stamp } from "../times.js";

const KEPT = 200;
const [log, list] = [getElement("#log"), getElement("#log ol")];
let following = true;

const toEnd = () => following && log.scrollTo({ top: log.scrollHeight });

log.addEventListener("scroll", () => {
  if (log.clientHeight) following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
});
new ResizeObserver(toEnd).observe(log);

on("frame", ({ type, lines, undone }) => {
  if (type === "snapshot") {
    list.replaceChildren(...lines);
    getElement("#banners").replaceChildren();
    following = true;
  } else {
    for (const line of lines) {
      list.append(line);
      line.classList.add("fresh");
      // An interrupt has its own card instead.
      if (line.dataset.tone !== "interrupt") emit("line", line);
    }
  }
  for (const [key, is] of Object.entries(undone)) $(`#line-${key}`)?.classList.toggle("undone", is);
  while (following && list.children.length > KEPT) list.firstElementChild?.remove();
  for (const line of [...lines, list.firstElementChild]) stamp(line);
  toEnd();
});
