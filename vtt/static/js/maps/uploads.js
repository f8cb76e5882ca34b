// Sends a file in chunks, then shows the job that reads it.
import { send } from "../chunks.js";
import { $, closestTo, delegate, element, getElement } from "../dom.js";
import { messageOf } from "../errors.js";
import { fetchData } from "../fetching.js";
import { close } from "../requests.js";
import { required } from "../required.js";
import { openScene } from "../scene.js";
import { page, sceneHeader } from "../store.js";

const UPLOADS = { url: `${page.base}uploads/` };
const LINGER_MS = 12_000;
const frame = getElement(".board-frame");

/** @param {File} file @param {Record<string, string>} fields */
async function upload(file, fields) {
  const stop = new AbortController();
  const bar = element("progress", { max: file.size || 1, value: 0, ariaLabel: file.name });
  const cancel = element("button", { className: "quiet small", onclick: () => stop.abort() });
  const job = element("div", { className: "job" }, element("b", {}, file.name), bar, cancel);
  const card = element("div", { className: "over-board" }, job);
  const dismiss = element("button", { className: "quiet small", onclick: () => card.remove() });
  cancel.append("Cancel");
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
  try {
    card.innerHTML = await send(
      { ...UPLOADS, headers: sceneHeader() },
      file,
      fields,
      bar,
      stop.signal,
    );
  } catch (error) {
    if (stop.signal.aborted) return card.remove();
    bar.replaceWith(element("p", { className: "error", role: "alert" }, messageOf(error)));
    cancel.replaceWith(dismiss);
  }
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
