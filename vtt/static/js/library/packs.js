// A pack's file, on its way in or out.

import { delegate, element, getElement } from "../dom.js";
import { reason } from "../posting.js";
import { required } from "../required.js";
import { page } from "../store.js";
import { upload } from "../uploading.js";

const UPLOADS = { url: `${page.base}packs/uploads/` };

delegate("change", "input#pack-file", (field) => {
  const [file] = required(field.files);
  const list = getElement("#pack-uploads");
  list.replaceChildren();
  if (file) upload(UPLOADS, file, { purpose: "pack" }, list);
  field.value = "";
});

// It is fetched first, so that a refusal is shown in the form and does not replace the table.
delegate("submit", "form#make-pack", async (form, event) => {
  event.preventDefault();
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const address = `${page.base}packs/download/?${new URLSearchParams(fields)}`;
  const response = await fetch(address).catch(() => null);
  const error = getElement(".error", form);
  if (!response?.ok) {
    const body = (await response?.text()) ?? "";
    error.textContent = reason(response?.status ?? 0, response?.headers.get("Content-Type"), body);
    return;
  }
  error.textContent = "";
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: `${getElement("input#pack-name").value.trim()}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
