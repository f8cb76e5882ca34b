// Sends a file in chunks, then shows the job that reads it.
import { fetchData, lookAtScene } from "../board/view.js";
import { close } from "../requests.js";
import { $, delegate, element, page } from "../store.js";

const TRIES = 4;
const LINGER_MS = 12_000;
const frame = $(".board-frame");

async function request(method, path, body, signal) {
  const headers = { "X-CSRFToken": page.csrf };
  const url = `${page.base}uploads/${path}`;
  for (let left = method === "PUT" ? TRIES : 1; left > 0; left--) {
    const response = await fetch(url, { method, body, headers, signal }).catch(() => null);
    signal?.throwIfAborted();
    if (response?.ok) return response;
    if (response?.headers.get("Content-Type")?.startsWith("text/plain")) {
      throw new Error(await response.text());
    }
    if (response?.status === 413) throw new Error("A proxy in front must allow requests of 2 MB.");
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
  throw new Error("The file could not be sent. Try again.");
}

async function send(file, fields, bar, signal) {
  const about = new URLSearchParams({ name: file.name, size: file.size, ...fields });
  const { key, chunk } = await (await request("POST", "", about, signal)).json();
  try {
    for (let n = 0; n * chunk < file.size; n++) {
      await request("PUT", `${key}/${n}/`, file.slice(n * chunk, (n + 1) * chunk), signal);
      bar.value = (n + 1) * chunk;
    }
    return await (await request("POST", `${key}/`, null, signal)).text();
  } catch (error) {
    request("DELETE", `${key}/`).catch(() => null);
    throw error;
  }
}

async function upload(file, fields) {
  const stop = new AbortController();
  const bar = element("progress", { max: file.size || 1, value: 0, ariaLabel: file.name });
  const cancel = element("button", { className: "quiet small", onclick: () => stop.abort() });
  const job = element("div", { className: "job" }, element("b", {}, file.name), bar, cancel);
  const card = element("div", { className: "over-board" }, job);
  const dismiss = element("button", { className: "quiet small", onclick: () => card.remove() });
  cancel.append("Cancel");
  dismiss.append("Dismiss");
  $("#uploads").append(card);
  card.addEventListener("jobended", async ({ target, detail: status }) => {
    card.append(dismiss);
    if (status !== "failed") setTimeout(() => card.remove(), LINGER_MS);
    if (status !== "done" || fields.purpose !== "scene") return;
    const made = await fetchData(`imported/${target.id.replace("job-", "")}/`, () => true);
    if (made) lookAtScene(made.scene);
  });
  try {
    card.innerHTML = await send(file, fields, bar, stop.signal);
  } catch (error) {
    if (stop.signal.aborted) return card.remove();
    bar.replaceWith(element("p", { className: "error", role: "alert" }, error.message));
    cancel.replaceWith(dismiss);
  }
}

async function uploadAll(files, fields) {
  for (const file of files) await upload(file, fields);
}

delegate("change", "[data-upload]", (input) => {
  const { upload: purpose, target = "" } = input.dataset;
  uploadAll([...input.files], { purpose, target });
  input.value = "";
  close($("#drawer"));
});

const carriesFiles = ({ dataTransfer }) => page.isGm && dataTransfer.types.includes("Files");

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
  uploadAll([...event.dataTransfer.files], { purpose: "scene" });
});
