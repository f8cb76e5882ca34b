// Sends a command over HTTP from a script, for one whose answer may be more than yes or no.
import { newId, page, sceneHeader } from "./store.js";

export const [DONE, NEEDS_CONSENT] = [204, 409];
const [CONFLICT, TOO_LARGE] = [412, 413];
/** Browsers refuse a larger request that is to outlive its page. */
const KEEPALIVE_BYTES = 30_000;

/**
 * A server can fail after it has saved, so its errors leave the outcome unknown.
 * @param {number} status
 */
export const isSettled = (status) => status > 0 && status < 500;

/** @param {number} status @param {string | null | undefined} type @param {string} body */
export function reason(status, type, body) {
  if (!isSettled(status))
    return "The server could not confirm that. Try again: nothing is done twice.";
  if (status === TOO_LARGE) return "That is too large to send.";
  if (status === CONFLICT) return String(JSON.parse(body).message);
  if (type?.startsWith("text/plain")) return body;
  return status === 403
    ? "This page has lost its seat. Reload it."
    : "The server could not do that. Nothing was changed.";
}

let underWay = 0;
export const isPosting = () => underWay > 0;

/**
 * @param {string} name
 * @param {Record<string, string>} fields
 * @param {string} [scene]
 * @returns {Promise<{ status: number, message: string, theirs?: string }>}
 */
export async function post(name, fields, scene) {
  const body = new URLSearchParams(fields);
  const headers = { ...sceneHeader(scene), "Idempotency-Key": newId(), "X-CSRFToken": page.csrf };
  const keepalive = String(body).length < KEEPALIVE_BYTES;
  underWay++;
  try {
    const response = await fetch(`${page.base}do/${name}/`, {
      method: "POST",
      headers,
      body,
      keepalive,
    });
    const { status } = response;
    if (status === DONE) return { status, message: "" };
    const text = await response.text();
    const message = reason(status, response.headers.get("Content-Type"), text);
    return { status, message, theirs: status === CONFLICT ? JSON.parse(text).theirs : undefined };
  } catch {
    return { status: 0, message: reason(0, null, "") };
  } finally {
    underWay--;
  }
}
