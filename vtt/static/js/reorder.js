// Drag a row of a sheet by its number.
import { delegate } from "./store.js";

let handle = null;

const beside = (row) => handle && row.parentNode === handle.closest(".rows");

delegate("dragstart", ".row-number", (number, { dataTransfer }) => {
  handle = number;
  dataTransfer.setData("text/plain", "");
  dataTransfer.setDragImage(number.parentNode, 10, 20);
});
delegate("dragend", ".row-number", () => {
  handle = null;
});
delegate("dragover", ".row", (row, event) => beside(row) && event.preventDefault());
delegate("drop", ".row", (row, event) => {
  if (!beside(row)) return;
  event.preventDefault();
  htmx.trigger(handle, "dropped", { fields: { to: row.dataset.row } });
});
