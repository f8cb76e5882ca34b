// What the board shows: the scene, or for a GM who asks, the players' side of it.
import { fetchData } from "../fetching.js";
import { concernsScreen } from "../frames.js";
import { required } from "../required.js";
import { emit, on, store } from "../store.js";

/** @type {(Omit<PlayersView, "tokens"> & { tokens: Map<string, Token> }) | null} */
let preview = null;
let wantsPreview = false;
let standpoint = "";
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
  get light() {
    return (preview ?? store).light;
  },
  /** The map of a preview from a standpoint, which nobody has explored. */
  get ownMap() {
    return preview?.map;
  },
  /** The ids of the pins that are found from that standpoint. */
  get ownPins() {
    return preview?.pins;
  },
  get asPlayers() {
    return preview !== null;
  },
  /** Whether the map is whole, as only a GM has it. */
  get isWhole() {
    return Boolean(this.scene.map_version);
  },
};

/**
 * @param {boolean} wanted
 * @param {string} from A query that names a standpoint, or none for where the party is.
 */
export async function lookAsPlayers(wanted, from = "") {
  const mine = ++asked;
  [wantsPreview, standpoint] = [wanted, from];
  /** @type {PlayersView | null} */
  const seen = wanted ? await fetchData(`scenes/as-players/?${from}`, () => mine === asked) : null;
  if (mine !== asked) return;
  const tokens = Object.entries(seen?.tokens ?? {}).map(([id, token]) => ({ id, ...token }));
  preview = seen && { ...seen, tokens: new Map(tokens.map((token) => [token.id, token])) };
  emit("view");
}

on("leaving-scene", () => {
  standpoint = "";
});
on("frame", (frame) => wantsPreview && concernsScreen(frame) && lookAsPlayers(true, standpoint));
