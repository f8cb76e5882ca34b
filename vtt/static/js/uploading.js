// Shows a file on its way to the server, and then the job that reads it.
import { send } from "./chunks.js";
import { closestTo, element } from "./dom.js";
import { messageOf } from "./errors.js";
import "./jobs.js";

/**
 * Resolves once the file has been sent, to the card that shows its job, unless that failed.
 * @param {Parameters<typeof send>[0]} to
 * @param {File} file
 * @param {Record<string, string>} fields
 * @param {HTMLElement} list
 * @returns {Promise<HTMLElement | null>}
 */
export async function sendWithCard(to, file, fields, list) {
  const stop = new AbortController();
  const bar = element("progress", { max: file.size || 1, value: 0, ariaLabel: file.name });
  const cancel = element(
    "button",
    { className: "quiet small", onclick: () => stop.abort() },
    "Cancel",
  );
  const card = element(
    "div",
    {},
    element("div", { className: "job" }, element("b", {}, file.name), bar, cancel),
  );
  list.append(card);
  try {
    card.innerHTML = await send(to, file, fields, bar, stop.signal);
  } catch (error) {
    cancel.remove();
    bar.replaceWith(element("p", { className: "error", role: "alert" }, messageOf(error)));
    if (stop.signal.aborted) card.remove();
    return null;
  }
  return card;
}

/**
 * Resolves once the file has been read, to its job if that went well.
 * @param {Parameters<typeof sendWithCard>} given
 * @returns {Promise<HTMLElement | null>}
 */
export async function upload(...given) {
  const card = await sendWithCard(...given);
  // A job that is no longer on the page is not followed.
  if (!card?.isConnected) return null;
  return new Promise((resolve) => {
    card.addEventListener("jobended", (event) => {
      resolve(event.detail === "done" ? closestTo(event, "[data-job]") : null);
    });
  });
}
