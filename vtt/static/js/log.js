import { $, $$, copyOf, element, getElement, parseElements } from "./dom.js";
import { isOfAnotherScene } from "./frames.js";
import { announce } from "./notices.js";
import { emit, on, page, store } from "./store.js";
import { stamp } from "./times.js";

const PAGE = 80;
const KEPT = 400;
const [log, list, earlier] = [getElement("#log"), getElement("#log ol"), getElement("#earlier")];
let following = true;
let knownSize = "";

const size = () => `${log.offsetWidth} ${log.offsetHeight}`;
const toEnd = () => following && log.scrollTo({ top: log.scrollHeight });

log.addEventListener("scroll", () => {
  // A change of size scrolls it too, though nobody has left the end.
  if (log.clientHeight && knownSize === size())
    following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
});
new ResizeObserver(() => {
  knownSize = size();
  toEnd();
}).observe(log);

/** @param {HTMLElement} line */
function nameScene(line) {
  $(".line-scene", line)?.remove();
  const name = isOfAnotherScene(line) && store.scenes[line.dataset.scene ?? ""];
  line.classList.toggle("elsewhere", Boolean(name));
  if (name)
    getElement("p", line).prepend(element("small", { className: "line-scene" }, `${name} `));
}

on("frame", (frame) => {
  const { lines } = frame;
  const renamed = frame.data.scenes ? $$(".line", list) : [];
  for (const line of [...renamed, ...lines, ...frame.revised]) nameScene(line);
  if (frame.type === "snapshot") {
    list.replaceChildren(...lines);
    earlier.hidden = lines.length < PAGE;
  } else {
    list.append(...lines);
    for (const line of lines) arrive(line);
    for (const line of frame.revised) document.getElementById(line.id)?.replaceWith(line);
  }
  while (following && list.children.length > KEPT) {
    list.firstElementChild?.remove();
    earlier.hidden = false;
  }
  for (const line of [...lines, ...frame.revised, list.firstElementChild]) stamp(line);
  toEnd();
});

/** @param {HTMLElement} line */
function arrive(line) {
  line.classList.add("fresh");
  const words = $$(":scope > p, .line-more, summary", line).map((part) => part.textContent.trim());
  announce(words.join(" "));
  emit("line", line);

  // Where the log is out of sight, behind a sheet or on a phone, the news is repeated.
  const output = $("[data-latest-roll]");
  if (output && $(".rolls", line) && !isOfAnotherScene(line)) output.textContent = words.join(" ");
  if (line.dataset.tone === "minor") return;
  const copy = copyOf(line);
  const ticker = getElement("#ticker");
  ticker.replaceChildren(...[...ticker.children, copy].slice(-2));
  setTimeout(() => copy.remove(), 7000);
}

earlier.addEventListener("click", async () => {
  const oldest = list.firstElementChild;
  if (!oldest) return;
  const response = await fetch(`${page.base}log/${oldest.id.replace("line-", "")}/`);
  if (!response.ok || oldest !== list.firstElementChild) return;
  const lines = parseElements(await response.text());
  for (const line of lines) nameScene(line);
  list.prepend(...lines);
  for (const line of [...lines, oldest]) stamp(line);
  earlier.hidden = lines.length < PAGE;
  oldest.scrollIntoView({ block: "center" });
});
