// Reads JSON from the seat's own addresses.
import { page, sceneHeader } from "./store.js";

const RETRY_MS = 2000;

/**
 * Resolves to null if there is no such thing, and keeps trying while the server is away.
 * @template Data
 * @param {string} path
 * @param {() => boolean} isWanted
 * @returns {Promise<Data | null>}
 */
export async function fetchData(path, isWanted) {
  while (isWanted()) {
    const response = await fetch(page.base + path, { headers: sceneHeader() }).catch(() => null);
    const data = response?.ok && (await response.json().catch(() => null));
    if (data) return data;
    if (response && [403, 404].includes(response.status)) return null;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return null;
}
