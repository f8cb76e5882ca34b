// The editor of a script: a list of what can be added folds away once something has been.
import { getElement } from "./dom.js";
import { on } from "./store.js";

on("command-done", (sender) => {
  const menu = sender.closest("details.script-add");
  if (!menu) return;
  menu.removeAttribute("open");
  getElement("summary", menu).focus();
});
