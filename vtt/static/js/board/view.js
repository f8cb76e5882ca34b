// What the board shows: the table, or for a GM another scene or the players' side of this one.
import { required } from "../required.js";
import { emit, on, page, store } from "../store.js";

const RETRY_MS = 2000;
/** @type {string | null} */
let source = null;
/** @type {{ scene: Scene, tokens: Map<string, Token> } | null} */
let preview = null;
let asked = 0;

export const view = {
  /** False until the first frame, and until then `scene` must not be read. */
  get hasScene() {
    return Boolean((preview ?? store).scene);
  },
  get scene() {
    return required((preview ?? store).scene, "The scene");
  },
  /** The token of the character whose actions are in the dock, if it is on show. */
  get actor() {
    return store.actor ? this.tokens.get(store.actor) : undefined;
  },
  get tokens() {
    return (preview ?? store).tokens;
  },
  /** The id of the scene on show, if play is on another. */
  get preparing() {
    return preview && preview.scene.id !== required(store.scene).id && preview.scene.plan
      ? preview.scene.id
      : null;
  },
  get asPlayers() {
    return Boolean(preview && !preview.scene.plan);
  },
};

/**
 * Resolves to null if there is no such thing, and keeps trying while the server is away.
 * @template Data
 * @param {string} path
 * @param {() => boolean} isWanted
 * @returns {Promise<Data | null>}
 */
export async function fetchData(path, isWanted) {
  while (isWanted()) {
    const response = await fetch(page.base + path).catch(() => null);
    const data = response?.ok && (await response.json().catch(() => null));
    if (data) return data;
    if (response && [403, 404].includes(response.status)) return null;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return null;
}

/** @param {string | null} path */
async function look(path) {
  const mine = ++asked;
  source = path;
  /** @type {ScenePreview | null} */
  const seen = path ? await fetchData(path, () => mine === asked) : null;
  if (mine !== asked) return;
  const tokens = Object.entries(seen?.tokens ?? {}).map(([id, token]) => ({ id, ...token }));
  preview = seen && {
    scene: seen.scene,
    tokens: new Map(tokens.map((token) => [token.id, token])),
  };
  if (!seen) source = null;
  emit("view");
}

/** @param {string} id */
const pathOf = (id) => `scene/${id}/`;

/** @param {string} id */
export const lookAtScene = (id) => look(id === required(store.scene).id ? null : pathOf(id));

export const lookAsPlayers = () => look("scenes/as-players/");

on("frame", ({ data }) => {
  if (source === pathOf(required(store.scene).id)) look(null);
  else if (source && (view.asPlayers || data.backstage)) look(source);
});
