// Dates and times in a log or a pane, in the reader's own zone and language.
import { $, $$, element } from "./dom.js";
import { on } from "./store.js";

const DAY = new Intl.DateTimeFormat([], { dateStyle: "full" });
const MINUTE = new Intl.DateTimeFormat([], { timeStyle: "short" });
const BOTH = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

on("filled", (target) => {
  for (const time of $$("time[data-with-time]", target)) {
    time.textContent = BOTH.format(new Date(time.dateTime));
  }
});

/** @param {Element | null} line */
const timeOf = (line) =>
  line instanceof HTMLElement ? new Date(Number(line.dataset.at) * 1000) : null;

/**
 * A line shows its day and its minute where they differ from those of the line above.
 * @param {Element | null} line
 */
export function stamp(line) {
  const at = timeOf(line);
  if (!line || !at) return;
  const above = timeOf(line.previousElementSibling);
  const [day, minute, dateTime] = [DAY.format(at), MINUTE.format(at), at.toISOString()];
  const isNewDay = !above || DAY.format(above) !== day;
  $(".line-day", line)?.remove();
  $(".line-time", line)?.remove();
  if (isNewDay || MINUTE.format(above) !== minute) {
    line.prepend(element("time", { className: "line-time", dateTime, title: day }, minute));
  }
  if (isNewDay) line.prepend(element("time", { className: "line-day", dateTime }, day));
}
