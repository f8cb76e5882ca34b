// What every htmx request needs: the seat's address, a command's id, and a place for a refusal.

import { $, $$, closestTo, delegate, getElement, parseElements } from "./dom.js";
import { lacksEditors, loadEditors } from "./editors.js";
import { fill } from "./morph.js";
import { toast } from "./notices.js";
import { DONE, isSettled, NEEDS_CONSENT, reason } from "./posting.js";
import { emit, newId, page, sceneHeader } from "./store.js";

/** After this long, the same command again is a new one and not a second try. */
const RETRY_MS = 20_000;
/**
 * Commands whose outcome is unknown keep their ids, so that trying again cannot apply them twice.
 * @type {Map<string, { id: string, at: number }>}
 */
const unconfirmed = new Map();

/** @param {HtmxRequest} request */
const signature = ({ path, formData }) => JSON.stringify([path, ...formData]);

/**
 * The address that each pane is showing, or is about to.
 * @type {WeakMap<HTMLElement, string>}
 */
const sources = new WeakMap();

/** @param {HTMLElement} pane @param {string} path @param {HTMLElement} by */
export function show(pane, path, by = pane) {
  // It rejects when a newer request for the pane replaces this one.
  htmx.ajax("get", path, { source: by, target: pane }).catch(() => {});
}

/**
 * Like `show`, for a page that has been fetched already.
 * @param {HTMLElement} pane
 * @param {string} path
 * @param {string} html
 */
export function showFetched(pane, path, html) {
  sources.set(pane, path);
  fill(pane, html);
}

/** @param {HTMLElement | null} pane */
export const sourceOf = (pane) => (pane ? sources.get(pane) : undefined);

/** @param {HTMLElement | null} pane */
export function redraw(pane) {
  const path = sourceOf(pane);
  if (pane && path) show(pane, path);
}

/**
 * Whether it had the focus.
 * @param {HTMLElement} pane
 */
function empty(pane) {
  const focused = document.activeElement;
  const hadFocus = pane.contains(focused);
  // A field saves itself when it loses the focus, so it must do that before it goes.
  if (hadFocus && focused !== pane && focused instanceof HTMLElement) focused.blur();
  pane.replaceChildren();
  return hadFocus;
}

/** @param {HTMLElement | null} pane */
export function close(pane) {
  if (pane && sources.delete(pane)) emit("closed", { pane, hadFocus: empty(pane) });
}

/**
 * The scene that a control was drawn for, which the screen may have left since.
 * @param {HTMLElement} control
 */
export const sceneOf = (control) => control.closest("[data-of-scene]")?.dataset.ofScene;

/** @param {string} html */
const rootId = (html) => parseElements(html).at(0)?.id;

/** @param {HTMLElement} pane @param {string} html */
export function draw(pane, html) {
  // What was typed about one thing must not be carried into the page of another.
  if (rootId(html) !== pane.firstElementChild?.id) empty(pane);
  fill(pane, html);
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!detail.path.startsWith("/")) detail.path = page.base + detail.path;
  Object.assign(
    detail.headers,
    sceneHeader(detail.verb === "get" ? undefined : sceneOf(detail.elt)),
  );
  if (detail.verb === "get") {
    if (detail.target.matches("[data-pane]")) sources.set(detail.target, detail.path);
    return;
  }
  const { triggeringEvent } = detail;
  if (triggeringEvent instanceof CustomEvent)
    Object.assign(detail.parameters, triggeringEvent.detail?.fields);
  const earlier = unconfirmed.get(signature(detail));
  detail.headers["Idempotency-Key"] =
    earlier && Date.now() - earlier.at < RETRY_MS ? earlier.id : newId();
  detail.headers["X-CSRFToken"] = page.csrf;
});

document.addEventListener("htmx:beforeSwap", async ({ detail }) => {
  const { target, xhr, requestConfig } = detail;
  detail.shouldSwap = false;
  if (requestConfig.verb !== "get") return;
  if (xhr.status === 200 && lacksEditors(target.id)) await loadEditors(target.id);
  const isPane = target.matches("[data-pane]");
  if (isPane && sources.get(target) !== requestConfig.path) return;
  if (xhr.status === 200) {
    (isPane ? draw : fill)(target, xhr.responseText);
    if (isPane && requestConfig.elt !== target)
      emit("opened", { pane: target, by: requestConfig.elt });
  } else if (isPane) {
    close(target);
  }
});

// The response is handled from the request, since its element may have been redrawn away by then.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb === "get") return;
  const sender = requestConfig.elt;
  const pane = sender.closest("[data-pane]");
  const source = sourceOf(pane);
  xhr.addEventListener("loadend", () => {
    const key = signature(requestConfig);
    if (isSettled(xhr.status)) unconfirmed.delete(key);
    else unconfirmed.set(key, { id: requestConfig.headers["Idempotency-Key"], at: Date.now() });
    const samePane = pane && sources.get(pane) === source ? pane : null;
    if (xhr.status === DONE) succeeded(sender, samePane);
    else if (xhr.status === NEEDS_CONSENT) askConsent(requestConfig, xhr.responseText);
    else refused(sender, xhr);
  });
});

/**
 * The pane is null if something else has been asked for in it meanwhile.
 * @param {HTMLElement} sender
 * @param {HTMLElement | null} pane
 */
function succeeded(sender, pane) {
  if (sender instanceof HTMLFormElement && sender.matches("[data-resets]")) sender.reset();
  if (sender.matches("[data-redraws]")) redraw(pane);
  if (sender.matches("[data-closes]") && (sender.isConnected || !pane?.firstChild)) close(pane);
  for (const error of $$(".error[role=alert]", sender)) error.textContent = "";
  emit("command-done", sender);
}

/** @param {HtmxRequest} request @param {string} question */
function askConsent({ path, formData }, question) {
  if (!confirm(question)) return;
  const values = { ...Object.fromEntries(formData), force: true };
  htmx.ajax("post", path, { source: getElement("#toasts"), values });
}

/** @param {HTMLElement} sender @param {XMLHttpRequest} xhr */
function refused(sender, xhr) {
  const text = reason(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText);
  const place = sender.isConnected && $(".error[role=alert]", sender.closest("form") ?? sender);
  if (place) place.textContent = text;
  else toast(text);
}

// The second click of a double click would send the command again, or land on the next prompt.
document.addEventListener(
  "click",
  (event) => {
    const button = closestTo(event, "button:not([data-repeats])");
    if (event.detail > 1 && button?.closest("[hx-post]")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

delegate("click", "[data-close]", (button) => close(button.closest("[data-pane]")));
