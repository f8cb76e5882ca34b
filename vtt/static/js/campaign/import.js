// Sends an archive from the lobby, then shows the job that reads it.
import { send } from "../chunks.js";
import { getElement } from "../dom.js";
import { messageOf } from "../errors.js";
import { required } from "../required.js";

const input = getElement("input#archive");
const place = getElement("#importing");
const uploads = { url: required(input.dataset.url) };

input.addEventListener("change", async () => {
  const file = input.files?.[0];
  if (!file) return;
  const stop = new AbortController();
  place.replaceChildren(getElement("template#sending").content.cloneNode(true));
  const [bar, cancel] = [getElement("progress", place), getElement("button", place)];
  required(bar.previousElementSibling).textContent = file.name;
  bar.max = file.size || 1;
  cancel.onclick = () => stop.abort();
  input.value = "";
  input.disabled = true;
  try {
    place.innerHTML = await send(uploads, file, {}, bar, stop.signal);
  } catch (error) {
    if (stop.signal.aborted) return place.replaceChildren();
    const problem = document.createElement("p");
    Object.assign(problem, { className: "error", role: "alert", textContent: messageOf(error) });
    bar.replaceWith(problem);
    cancel.remove();
  } finally {
    input.disabled = false;
  }
});

// The page is not reloaded, which would lose the list of what the archive left out.
place.addEventListener("jobended", async ({ detail: status }) => {
  if (status !== "done") return;
  const lobby = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(lobby, "text/html");
  getElement("#tables").replaceWith(getElement("#tables", fresh));
});
