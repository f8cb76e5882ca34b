// Runs before the table's other scripts, so that the socket opens while they load.
import { dial } from "./connection.js";
import { page } from "./store.js";

const KEY = `interject-scene-${page.seat}`;

/** The scene that this tab asks for, or "" to leave that to the server. */
export const wanted = () => sessionStorage.getItem(KEY) ?? "";

/** @param {string} key */
export const want = (key) => sessionStorage.setItem(KEY, key);

dial({ scene: wanted });
