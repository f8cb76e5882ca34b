// Maps and portraits on their way in, from a file field or a drop on the board.
import { $, closestTo, delegate, element, getElement } from "../dom.js";
import { fetchData } from "../fetching.js";
import { close } from "../requests.js";
import { required } from "../required.js";
import { openScene } from "../scene.js";
import { page, sceneHeader } from "../store.js";
import { sendWithCard } from "../uploading.js";

const UPLOADS = `${page.base}uploads/`;
const LINGER_MS = 12_000;
const frame = getElement(".board-frame");

/** @param {File} file @param {Record<string, string>} fields */
async function upload(file, fields) {
  const card = element("div", { className: "over-board" });
  const dismiss = element("button", { className: "quiet small", onclick: () => card.remove() });
  dismiss.append("Dismiss");
  getElement(fields.purpose === "portrait" ? "#portrait-uploads" : "#uploads").append(card);
  card.addEventListener("jobended", async (event) => {
    const status = event.detail;
    card.append(dismiss);
    if (status !== "failed") setTimeout(() => card.remove(), LINGER_MS);
    if (status !== "done" || fields.purpose !== "scene") return;
    const { id } = required(closestTo(event, "[data-job]"));
    /** @type {{ scene: string } | null} */
    const made = await fetchData(`imported/${id.replace("job-", "")}/`, () => true);
    if (made) openScene(made.scene);
  });
  if (await sendWithCard({ url: UPLOADS, headers: sceneHeader() }, file, fields, card)) return;
  // One that was cancelled leaves nothing to read.
  if (card.firstChild) card.append(dismiss);
  else card.remove();
}

/** @param {File[]} files @param {Record<string, string>} fields */
async function uploadAll(files, fields) {
  for (const file of files) await upload(file, fields);
}

delegate("change", "input[data-upload]", (input) => {
  const { upload: purpose, target = "" } = input.dataset;
  uploadAll([...required(input.files)], { purpose, target });
  input.value = "";
  if (purpose !== "portrait") close($("#drawer"));
});

/** @param {DragEvent} event */
const carriesFiles = ({ dataTransfer }) => page.isGm && dataTransfer?.types.includes("Files");

frame.addEventListener("dragover", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  frame.classList.add("dropping");
});
frame.addEventListener("dragleave", () => frame.classList.remove("dropping"));
frame.addEventListener("drop", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  frame.classList.remove("dropping");
  uploadAll([...required(event.dataTransfer).files], { purpose: "scene" });
});
