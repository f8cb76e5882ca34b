// What this screen knows of the table, and the events that tell of it.
const { seat = "", base = "", role = "", game = "" } = document.body.dataset;

export const page = {
  seat,
  base,
  role,
  game,
  isGm: role === "gm",
  /** Read for each request, because signing in, in any tab, replaces it. */
  get csrf() {
    return document.cookie.match(/(?:^|; )interject_csrf=([^;]*)/)?.[1] ?? "";
  },
};

/** @type {Store} */
export const store = {
  scene: null,
  turn: null,
  tokens: new Map(),
  zones: [],
  piles: [],
  things: [],
  terrains: [],
  light: { glows: [], spills: [], senses: [] },
  sound: { loop: "", once: null },
  undo: { undo: null, redo: null },
  mine: [],
  scenes: {},
  activity: {},
  away: {},
  actor: null,
};

const bus = new EventTarget();

/**
 * @template {keyof AppEvents} Name
 * @param {Name} name
 * @param {AppEvents[Name] extends undefined ? [] : [AppEvents[Name]]} detail
 */
export const emit = (name, ...detail) =>
  bus.dispatchEvent(new CustomEvent(name, { detail: detail[0] }));

/**
 * @template {keyof AppEvents} Name
 * @param {Name | Name[]} names
 * @param {(detail: AppEvents[Name]) => void} listener
 */
export function on(names, listener) {
  for (const name of Array.isArray(names) ? names : [names]) {
    bus.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }
}

/** @param {string} id */
export const plays = (id) => page.isGm || store.mine.includes(id);

/** Tells the server which scene a request is meant for. */
export const sceneHeader = (scene = store.scene?.id) =>
  /** @type {Record<string, string>} */ (scene ? { "Interject-Scene": scene } : {});

// crypto.randomUUID is missing on plain http, which is how a home network is served.
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** For something that this screen adds, and must be able to name before the server answers. */
export const newKey = () => newId().slice(0, 12);
