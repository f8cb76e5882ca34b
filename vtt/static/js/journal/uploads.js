// Files for the journal: pictures for the page that is being edited, and the GM's notes.
import { $, delegate, getElement } from "../dom.js";
import { fetchData } from "../fetching.js";
import { required } from "../required.js";
import { page } from "../store.js";
import { upload } from "../uploading.js";
import { getText, insertBlock } from "./editor.js";
import { pane } from "./pane.js";

const UPLOADS = { url: `${page.base}journal/uploads/` };

/** @param {File[]} files */
async function addPictures(files) {
  const [text, list] = [required(getText()), getElement("#page-uploads")];
  list.replaceChildren();
  for (const file of files) {
    const job = await upload(
      UPLOADS,
      file,
      { purpose: "picture", target: text.dataset.ofPage },
      list,
    );
    /** @type {{ markdown: string } | null} */
    const made = job && (await fetchData(`imported/${job.id.replace("job-", "")}/`, () => true));
    if (made && text.isConnected) insertBlock(text, made.markdown);
    job?.parentElement?.remove();
  }
}

/** @param {File[]} files */
async function addNotes(files) {
  // The list outlives its page, so that the GM can read one file's pages while the rest come in.
  for (const file of files)
    await upload(UPLOADS, file, { purpose: "notes" }, getElement("#notes-uploads"));
}

delegate("change", "input#page-picture", (input) => {
  addPictures([...required(input.files)]);
  input.value = "";
});
delegate("change", "input#notes-files", (input) => {
  addNotes([...required(input.files)]);
  input.value = "";
});
delegate("paste", "textarea[data-of-page]", (_, event) => {
  const { files = [], types = [] } = event.clipboardData ?? {};
  // A word processor offers a picture of the text that was copied, too.
  if (!files.length || types.includes("text/plain")) return;
  event.preventDefault();
  addPictures([...files]);
});
delegate("click", "#dismiss-uploads", () => getElement("#notes-uploads").replaceChildren());

/** @param {DragEvent} event */
const takes = ({ dataTransfer }) =>
  dataTransfer?.types.includes("Files") && (page.isGm || $("#page-picture"));

pane.addEventListener("dragover", (event) => takes(event) && event.preventDefault());
pane.addEventListener("drop", (event) => {
  if (!takes(event)) return;
  event.preventDefault();
  (getText() ? addPictures : addNotes)([...required(event.dataTransfer).files]);
});
