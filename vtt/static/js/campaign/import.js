// Sends an archive from the lobby, then shows the job that reads it.
import { send } from "../chunks.js";

const input = document.querySelector("#archive");
const place = document.querySelector("#importing");

input.addEventListener("change", async () => {
  const [file] = input.files;
  if (!file) return;
  const stop = new AbortController();
  place.replaceChildren(document.querySelector("#sending").content.cloneNode(true));
  const [name, bar, cancel] = place.firstElementChild.children;
  name.textContent = file.name;
  bar.max = file.size || 1;
  cancel.onclick = () => stop.abort();
  input.value = "";
  input.disabled = true;
  try {
    place.innerHTML = await send(input.dataset, file, {}, bar, stop.signal);
  } catch (error) {
    if (stop.signal.aborted) return place.replaceChildren();
    const problem = document.createElement("p");
    Object.assign(problem, { className: "error", role: "alert", textContent: error.message });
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
  document.querySelector("#tables").replaceWith(fresh.querySelector("#tables"));
});
