// The library's pages.

import { delegate, getElement } from "../dom.js";
import { show } from "../requests.js";
import { required } from "../required.js";
import { on } from "../store.js";

/** A little under what the server takes in one request, to leave room for the form's wrapping. */
const MAX_BYTES = 2 * 1024 * 1024 - 4096;
const drawer = getElement("#drawer");

on("command-done", (sender) => {
  const { then, says } = sender.dataset;
  if (says) getElement("output", required(sender.parentNode)).textContent = says;
  if (then) show(drawer, then);
});

delegate("change", ".library-upload input[type=file]", (field) => {
  const [file, form] = [field.files?.[0], required(field.form)];
  if (!file) return;
  if (file.size > MAX_BYTES) getElement(".error", form).textContent = "That file is over 2 MB.";
  else htmx.trigger(form, "chosen");
  // Otherwise choosing the same file again, once it is mended, would do nothing.
  field.value = "";
});
