// Follows every job on the page. One that ends sends a bubbling `jobended`, with its status.
import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";
import { $$, delegate, getElement } from "./dom.js";
import { page } from "./store.js";

const POLL_MS = 500;

/** @typedef {Selected<"[data-job]">} Job */

/** @param {Job} job */
const statusOf = (job) => getElement("[data-status]", job).dataset.status;
/** @param {Job} job */
const isUnfinished = (job) => ["waiting", "running"].includes(statusOf(job));

/** @param {Job} job */
async function refresh(job) {
  const response = await fetch(job.dataset.job);
  if (!response.ok) return job.remove();
  Idiomorph.morph(job, await response.text(), { morphStyle: "innerHTML" });
  if (isUnfinished(job)) return;
  job.dispatchEvent(new CustomEvent("jobended", { bubbles: true, detail: statusOf(job) }));
}

async function poll() {
  const jobs = $$("[data-job]").filter(isUnfinished);
  await Promise.allSettled(jobs.map(refresh));
  setTimeout(poll, POLL_MS);
}

delegate("click", "[data-cancel-job]", (button) => {
  const job = button.closest("[data-job]");
  if (!job) return;
  const headers = { "X-CSRFToken": page.csrf };
  fetch(`${job.dataset.job}cancel/`, { method: "POST", headers });
});

poll();
