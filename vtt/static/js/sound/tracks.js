// The GM's list of tracks: files on their way in, and a track that has played to its end.
import { $, delegate, getElement } from "../dom.js";
import { redraw } from "../requests.js";
import { required } from "../required.js";
import { on, page } from "../store.js";
import { upload } from "../uploading.js";

const UPLOADS = { url: `${page.base}sound/uploads/` };
const drawer = getElement("#drawer");
let timer = 0;

delegate("change", "input#track-files", async (field) => {
  const [files, list] = [[...required(field.files)], getElement("#track-uploads")];
  field.value = "";
  list.replaceChildren();
  for (const file of files) {
    const job = await upload(UPLOADS, file, { purpose: "track" }, list);
    job?.parentElement?.remove();
  }
});

on("filled", () => {
  clearTimeout(timer);
  const left = $("[data-ends-in]", drawer)?.dataset.endsIn;
  if (left) timer = setTimeout(() => redraw(drawer), Number(left) * 1000 + 200);
});
