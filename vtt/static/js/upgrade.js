// After an upgrade the screen reloads itself, at a moment when that interrupts nothing.
import { awaitsReply } from "./connection.js";
import { $ } from "./dom.js";
import { isPosting } from "./posting.js";
import { emit, on } from "./store.js";

const KEY = "interject-reloaded-for";
const OWN_FILES = new URL("..", import.meta.url).pathname;
const [QUIET_MS, RETRY_MS] = [2000, 5000];
/** A reload may bring the old version again, from a server that has not been upgraded yet. */
const SECOND_RELOAD_MS = 5 * 60 * 1000;
const UNDER_WAY = "dialog[open], .job progress, [hx-post].htmx-request";

const reloadedFor = sessionStorage.getItem(KEY) ?? OWN_FILES;
sessionStorage.removeItem(KEY);
let quietAt = 0;
let timer = 0;

const isBusy = () => Date.now() < quietAt || awaitsReply() || isPosting() || $(UNDER_WAY);

/** @param {number} delay */
function checkAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(check, delay);
}

/** Asked just before each reload, so that none ends on the browser's page for a dead server. */
async function servedFiles() {
  const response = await fetch("/version/");
  return String((await response.json()).static);
}

async function check() {
  const wait = reloadedFor === OWN_FILES ? 0 : SECOND_RELOAD_MS - performance.now();
  if (wait > 0) return checkAfter(wait);
  const served = await servedFiles().catch(() => null);
  if (served === OWN_FILES) return;
  if (!served || isBusy()) return checkAfter(served ? QUIET_MS : RETRY_MS);
  sessionStorage.setItem(KEY, served);
  emit("upgrading");
  location.reload();
}

/** @param {Event} event */
function noteUse(event) {
  if (!(event instanceof PointerEvent) || event.buttons) quietAt = Date.now() + QUIET_MS;
}

for (const type of ["keydown", "input", "pointerdown", "pointermove"])
  addEventListener(type, noteUse, { capture: true });
on("reconnected", check);
if (reloadedFor !== OWN_FILES) check();
