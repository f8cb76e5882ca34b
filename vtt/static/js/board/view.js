// What the board shows: the table, or for a GM another scene or the players' side of this one.
import { emit, on, page, store } from "../store.js";

const RETRY_MS = 2000;
let source = null;
let aside = null;
let asked = 0;

export const view = {
  get scene() {
    return (aside ?? store).scene;
  },
  get tokens() {
    return (aside ?? store).tokens;
  },
  /** The id of the scene on show, if play is on another. */
  get preparing() {
    return aside && aside.scene.id !== store.scene.id && aside.scene.plan ? aside.scene.id : null;
  },
  get asPlayers() {
    return Boolean(aside && !aside.scene.plan);
  },
};

/** Resolves to null if there is no such thing, and keeps trying while the server is away. */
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

async function look(path) {
  const mine = ++asked;
  source = path;
  const seen = path && (await fetchData(path, () => mine === asked));
  if (mine !== asked) return;
  const tokens = Object.entries(seen?.tokens ?? {}).map(([id, token]) => [id, { id, ...token }]);
  aside = seen && { scene: seen.scene, tokens: new Map(tokens) };
  if (!seen) source = null;
  emit("view");
}

const pathOf = (id) => `scene/${id}/`;

export const lookAtScene = (id) => look(id === store.scene.id ? null : pathOf(id));

export const lookAsPlayers = () => look("scenes/as-players/");

on("frame", ({ data }) => {
  if (source === pathOf(store.scene.id)) look(null);
  else if (source && (view.asPlayers || data.backstage)) look(source);
});
