// The handout that the GM has put on air, which lies over the board until it is taken back.
import { delegate, getElement } from "../dom.js";
import { on, page } from "../store.js";

const card = getElement("#handout");
let asked = 0;
/** What it says, to tell a handout that the viewer has closed from a new one. */
let shown = "";

on("frame", async ({ type, lines, at }) => {
  const isNews = lines.some(({ dataset }) => dataset.about === "handout");
  if (type !== "snapshot" && !isNews) return;
  const mine = ++asked;
  const response = await fetch(`${page.base}handout/?at=${at}`).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  const says = html.replace(/\?at=[\d.]+/g, "");
  if (mine !== asked || (says === shown && type === "snapshot")) return;
  shown = says;
  card.innerHTML = html;
});

delegate("click", "#handout .close", () => card.replaceChildren());
