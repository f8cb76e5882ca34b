// Sends a file in chunks to the three steps of an upload: announce, send, have it read.
import { page } from "./store.js";

const TRIES = 4;

/** @typedef {{ url: string, headers?: Record<string, string> }} Endpoint */

/**
 * @param {Endpoint} endpoint
 * @param {string} method
 * @param {string} path
 * @param {BodyInit | null} [body]
 * @param {AbortSignal} [signal]
 */
async function request({ url, headers }, method, path, body, signal) {
  const options = { method, body, headers: { ...headers, "X-CSRFToken": page.csrf }, signal };
  for (let left = method === "PUT" ? TRIES : 1; left > 0; left--) {
    const response = await fetch(url + path, options).catch(() => null);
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

/**
 * Resolves to the markup of the job that reads the file.
 * @param {Endpoint} to
 * @param {File} file
 * @param {Record<string, string>} fields
 * @param {HTMLProgressElement} bar
 * @param {AbortSignal} signal
 */
export async function send(to, file, fields, bar, signal) {
  const about = new URLSearchParams({ name: file.name, size: String(file.size), ...fields });
  /** @type {{ key: string, chunk: number }} */
  const { key, chunk } = await (await request(to, "POST", "", about, signal)).json();
  try {
    for (let n = 0; n * chunk < file.size; n++) {
      await request(to, "PUT", `${key}/${n}/`, file.slice(n * chunk, (n + 1) * chunk), signal);
      bar.value = (n + 1) * chunk;
    }
    return await (await request(to, "POST", `${key}/`, null, signal)).text();
  } catch (error) {
    request(to, "DELETE", `${key}/`).catch(() => null);
    throw error;
  }
}
