// What the server sends. Keep it in step with the Python that each comment names.

/** An x and a y, in squares. */
type Pair = number[];
type Line = Pair[];
/** A polygon: its outline, then its holes. */
type Rings = Line[];

/** `SceneSeen`. */
interface Scene {
  id: string;
  name: string;
  columns: number;
  rows: number;
  kind: "square" | "hex" | "flat_hex" | "gridless";
  per_square: number;
  unit: string;
  long_unit?: string;
  per_long_unit?: number;
  journey?: { at: Pair; route: Pair[]; trail: Pair[]; summary: string } | null;
  diagonals: "equal" | "alternating" | "exact";
  lines: boolean;
  fog: "off" | "by_hand" | "sight";
  horizon: number;
  explored: string;
  map_version: string;
  is_picture?: boolean;
  lighting?: "bright" | "dim" | "dark";
}

/** One that stands on the map. */
interface Light {
  x: number;
  y: number;
  radius: number;
  colour: string;
  on: boolean;
  baked: boolean;
}

type Glow = [x: number, y: number, radius: number, colour: string, baked: boolean];
type Spill = [rings: Rings, colour: string, baked: boolean];

/** `LightSeen`. */
interface LightSeen {
  glows: Glow[];
  spills: Spill[];
  senses: [x: number, y: number, radius: number][];
}

interface Area {
  at: Pair;
  radius: number;
}

type Side = "party" | "foe" | "npc";

/** `TokenSeen`. */
interface TokenData {
  name: string;
  initials: string;
  side: Side;
  colour: string;
  x: number;
  y: number;
  size: number;
  portrait: string;
  health: number;
  health_word: string;
  marks: string[];
  /** Keys for `icons.js`, the second for each of `marks`. History from 0.1.0 has neither. */
  icon?: string;
  mark_icons?: string[];
  down: boolean;
  acting: boolean;
  hidden: boolean;
  readied: boolean;
  watching: Area | null;
  watching_door: string | null;
  /** History from 0.1.0 has no `height`, and only it has any `zones`. */
  height?: number;
  zones: Area[];
}

/** `ZoneSeen`. */
interface Zone {
  id: string;
  label: string;
  area: Area | null;
  secret: boolean;
}

/** `ThingSeen`. */
interface Thing extends Point {
  id: string;
  kind: "prop" | "label" | "stairs" | "trap";
  name: string;
  icon: string;
  width: number;
  height: number;
  turn: number;
  colour: string;
  state: string;
  secret: boolean;
}

/** `PileSeen`. */
interface Pile extends Point {
  id: string;
  name: string;
  chest: boolean;
  secret: boolean;
}

/** `TurnSeen`. */
interface Turn {
  round: number | null;
  headline: string;
  waiting: boolean;
  on_hold: boolean;
  /** `FrozenSeen`. History from 0.1.0 has none. */
  frozen?: { actor: string; targets: string[] }[];
}

/** `CueSeen`. */
interface Cue {
  scene: string;
  kind: "hit" | "miss" | "harm" | "interrupt";
  on: string;
  by: string | null;
  amount: number;
}

interface Terrain {
  key: string;
  label: string;
  colour: string;
  icon?: string;
  hint?: string;
  cost?: number;
  swum?: boolean;
  shunned?: boolean;
}

interface DoorData {
  start: Pair;
  end: Pair;
  open?: boolean;
  locked?: boolean;
  window?: boolean;
  secret?: boolean;
}

interface Backdrop {
  picture: string;
  width: number;
  height: number;
  left: number;
  top: number;
  columns: number;
  rows: number;
}

type Ground = "grass" | "earth" | "reeds" | "water" | "stone" | "planks" | "rails" | "trees";

/** `Drawn`. */
interface DrawnMap {
  clear: Rings[] | null;
  backdrop: Backdrop | null;
  floor: { ground: Ground; polygons: Rings[] }[];
  walls: Line[];
  doors: Record<string, DoorData>;
  ink: { colour: string; lines: Line[] }[];
  revealed: Rings[];
  /** Neither is in a map from 0.1.0. */
  terrain?: { kind: string; polygons: Rings[] }[];
  low_walls?: Line[];
  /** Only in the GM's whole map. */
  lights?: Record<string, Light>;
}

/** What the GM gets to look at a scene as the players do. */
interface PlayersView {
  scene: Scene;
  tokens: Record<string, TokenData>;
  zones: Zone[];
  things: Thing[];
  piles: Pile[];
  light: LightSeen;
  map?: DrawnMap;
  pins?: string[];
}

/** `UndoSeen`. */
type Steps = Record<"undo" | "redo", { key: string; label: string } | null>;

/** `ActivitySeen`. */
interface Activity {
  party: string[];
  fighting: boolean;
  waiting: "you" | "others" | "";
  on_air: boolean;
}

/** `SoundSeen`. */
interface Sound {
  loop: string;
  once: { track: string; since: number; until: number } | null;
}

/** The parts that `DATA` names in `vtt/play/frames.py`. */
interface Data {
  scene: Scene;
  zones: Zone[];
  things: Thing[];
  piles: Pile[];
  terrains: Terrain[];
  light: LightSeen;
  sound: Sound;
  turn: Turn;
  undo: Steps;
  mine: string[];
  scenes: Record<string, string>;
  activity: Record<string, Activity>;
  away: Record<string, string>;
}

interface Parts {
  panels: Record<string, string>;
  data: Partial<Data>;
}

interface SceneParts extends Parts {
  tokens: Record<string, TokenData | null>;
  /** For a seat, the cards and entries of the turn strip that have changed, by element id. */
  pieces?: Record<string, string>;
}

/** From `vtt/play/frames.py`. Its own parts are the table's. */
type SeatFrame = Parts & {
  scenes: Record<string, SceneParts | undefined>;
  now: number;
  lines: string[];
  revised: string[];
  cues: Cue[];
  changed: string[];
  refresh: boolean;
} & ({ type: "snapshot"; scene: string } | { type: "update" });

/** From `vtt/audience/frames.py`. */
interface SpectatorFrame extends SceneParts {
  type: "snapshot" | "update";
  lines: string[];
  at: number;
  undone?: Record<string, boolean>;
  cues?: Cue[];
  delay?: number;
  curtain?: undefined;
}

/** What spectators get while the table is hidden from them. */
interface CurtainFrame {
  type: "snapshot";
  at: number;
  delay?: number;
  /** "start" while the delay holds back all of a new table. */
  curtain: "start" | "break";
}

type BroadcastFrame = SpectatorFrame | CurtainFrame;

interface Presence {
  online: string[];
  watching: number;
}

/** Messages that are passed on as events of the same name. */
interface RelayedEvents {
  unreadable: { message: string };
  presence: Presence;
  tray: { number: number; character: string | null; acting: string[]; html: string };
  ping: Point & { by: string };
  ghost: Point & { character: string; seat: string };
}

type RelayedMessage = {
  [K in keyof RelayedEvents]: RelayedEvents[K] & { type: K };
}[keyof RelayedEvents];

/** Whatever comes down a socket whose frames are `F`. */
type SocketMessage<F> =
  | (F & { sequence: number })
  | { type: "beat"; sequence: number }
  | { type: "reply"; id: string; refusal: string | null }
  | RelayedMessage;

interface Timeline {
  starts: number;
  ends: number;
  marks: { at: number; tone: string; text: string }[];
}
