// Sends a command over HTTP from a script, for one whose answer may be more than yes or no.
import { newId, page, sceneHeader } from "./store.js";

export const [DONE, NEEDS_CONSENT] = [204, 409];
const [FORBIDDEN, CONFLICT, TOO_LARGE, TOO_FAST] = [403, 412, 413, 429];
/** A line that has died quietly would hold a request for minutes. */
const TIMEOUT_MS = 20_000;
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
  return status === FORBIDDEN
    ? "This page has lost its seat. Reload it."
    : "The server could not do that. Nothing was changed.";
}

/**
 * Whether the same request may succeed later. A page that is turned away did not reach the table.
 * @param {number} status
 * @param {string | null} type
 */
const isTemporary = (status, type) =>
  !isSettled(status) ||
  status === TOO_FAST ||
  (status === FORBIDDEN && !type?.startsWith("text/plain"));

let underWay = 0;
export const isPosting = () => underWay > 0;

/**
 * @param {string} name
 * @param {Record<string, string>} fields
 * @param {string} [scene]
 * @param {{ id?: string, spell?: string }} names Of the command, and of its spell of typing.
 * @returns {Promise<Answer>}
 */
export async function post(name, fields, scene, { id = newId(), spell } = {}) {
  const body = new URLSearchParams(fields);
  const headers = {
    ...sceneHeader(scene),
    ...(spell && { "Interject-Typing": spell }),
    "Idempotency-Key": id,
    "X-CSRFToken": page.csrf,
  };
  const keepalive = String(body).length < KEEPALIVE_BYTES;
  underWay++;
  try {
    const response = await fetch(`${page.base}do/${name}/`, {
      method: "POST",
      headers,
      body,
      keepalive,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { status } = response;
    if (status === DONE) return { status, message: "" };
    const [type, text] = [response.headers.get("Content-Type"), await response.text()];
    return {
      status,
      message: reason(status, type, text),
      theirs: status === CONFLICT ? JSON.parse(text).theirs : undefined,
      isTemporary: isTemporary(status, type),
    };
  } catch {
    return { status: 0, message: reason(0, null, ""), isTemporary: true };
  } finally {
    underWay--;
  }
}
