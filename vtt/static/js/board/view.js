// What the board shows: the scene, or for a GM who asks, the players' side of it.
import { fetchData } from "../fetching.js";
import { concernsScreen } from "../frames.js";
import { required } from "../required.js";
import { emit, on, store } from "../store.js";

/** @type {{ scene: Scene, tokens: Map<string, Token>, zones: Zone[], piles: Pile[] } | null} */
let preview = null;
let wantsPreview = false;
let asked = 0;

export const view = {
  /** False until the first frame, and until then `scene` must not be read. */
  get hasScene() {
    return Boolean(store.scene);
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
  get zones() {
    return (preview ?? store).zones;
  },
  get things() {
    return (preview ?? store).things;
  },
  get piles() {
    return (preview ?? store).piles;
  },
  get asPlayers() {
    return preview !== null;
  },
  /** Whether the map is whole, as only a GM has it. */
  get isWhole() {
    return Boolean(this.scene.map_version);
  },
};

/** @param {boolean} wanted */
export async function lookAsPlayers(wanted) {
  const mine = ++asked;
  wantsPreview = wanted;
  /** @type {PlayersView | null} */
  const seen = wanted ? await fetchData("scenes/as-players/", () => mine === asked) : null;
  if (mine !== asked) return;
  const tokens = Object.entries(seen?.tokens ?? {}).map(([id, token]) => ({ id, ...token }));
  preview = seen && {
    scene: seen.scene,
    zones: seen.zones,
    piles: seen.piles,
    tokens: new Map(tokens.map((token) => [token.id, token])),
  };
  emit("view");
}

on("leaving-scene", () => wantsPreview && lookAsPlayers(false));
on("frame", (frame) => wantsPreview && concernsScreen(frame) && lookAsPlayers(true));
