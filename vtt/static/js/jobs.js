// Follows every job on the page. One that ends sends a bubbling `jobended`, with its status.
import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";

const POLL_MS = 500;

const statusOf = (job) => job.querySelector("[data-status]").dataset.status;
const isUnfinished = (job) => ["waiting", "running"].includes(statusOf(job));

async function refresh(job) {
  const response = await fetch(job.dataset.job);
  if (!response.ok) return job.remove();
  Idiomorph.morph(job, await response.text(), { morphStyle: "innerHTML" });
  if (isUnfinished(job)) return;
  job.dispatchEvent(new CustomEvent("jobended", { bubbles: true, detail: statusOf(job) }));
}

async function poll() {
  const jobs = [...document.querySelectorAll("[data-job]")].filter(isUnfinished);
  await Promise.allSettled(jobs.map(refresh));
  setTimeout(poll, POLL_MS);
}

document.addEventListener("click", ({ target }) => {
  const job = target.closest("[data-cancel-job]")?.closest("[data-job]");
  if (!job) return;
  const headers = { "X-CSRFToken": job.dataset.csrf };
  fetch(`${job.dataset.job}cancel/`, { method: "POST", headers });
});

poll();
