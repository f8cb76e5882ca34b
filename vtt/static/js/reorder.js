// Drag a row of a sheet by its number.
import { delegate } from "./dom.js";
import { required } from "./required.js";

/** @type {HTMLElement | null} */
let handle = null;

/** @param {HTMLElement} row */
const beside = (row) => handle && row.parentNode === handle.closest(".rows");

delegate("dragstart", ".row-number", (number, event) => {
  const dataTransfer = required(event.dataTransfer);
  handle = number;
  dataTransfer.setData("text/plain", "");
  dataTransfer.setDragImage(required(number.parentElement), 10, 20);
});
delegate("dragend", ".row-number", () => {
  handle = null;
});
delegate("dragover", ".row", (row, event) => beside(row) && event.preventDefault());
delegate("drop", ".row", (row, event) => {
  if (!handle || !beside(row)) return;
  event.preventDefault();
  htmx.trigger(handle, "dropped", { fields: { to: row.dataset.row } });
});
