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
  kind: "square" | "hex" | "gridless";
  per_square: number;
  unit: string;
  diagonals: "equal" | "alternating" | "exact";
  lines: boolean;
  fog: "off" | "by_hand" | "sight";
  horizon: number;
  chart: string;
  plan: string;
}

interface Area {
  at: Pair;
  radius: number;
}

/** `TokenSeen`. */
interface TokenData {
  name: string;
  initials: string;
  side: string;
  colour: string;
  x: number;
  y: number;
  size: number;
  portrait: string;
  health: number;
  health_word: string;
  marks: string[];
  down: boolean;
  acting: boolean;
  hidden: boolean;
  readied: boolean;
  watching: Area | null;
  watching_door: string | null;
  zones: Area[];
}

/** `TurnSeen`. */
interface Turn {
  round: number | null;
  headline: string;
  waiting: boolean;
  on_hold: boolean;
}

interface DoorData {
  start: Pair;
  end: Pair;
  open?: boolean;
  locked?: boolean;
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
}

/** A scene that the GM looks at while play is elsewhere. */
interface ScenePreview {
  scene: Scene;
  tokens: Record<string, TokenData>;
}

/** What `vtt/play/updates.py` and `vtt/audience/frames.py` both put in a frame. */
interface BaseFrame {
  type: "snapshot" | "update";
  panels: Record<string, string>;
  data: { scene?: Scene; turn?: Turn; mine?: string[]; backstage?: string };
  tokens: Record<string, TokenData | null>;
  lines: string[];
}

interface SeatFrame extends BaseFrame {
  now: number;
  revised: string[];
  sheets: string[];
}

interface SpectatorFrame extends BaseFrame {
  at: number;
  undone?: Record<string, boolean>;
  delay?: number;
  curtain?: undefined;
}

/** What spectators get while the table is hidden from them. */
interface CurtainFrame {
  type: "snapshot";
  at: number;
  delay?: number;
  curtain: true;
}

type BroadcastFrame = SpectatorFrame | CurtainFrame;

interface Presence {
  online: string[];
  watching: number;
}

/** Messages that are passed on as events of the same name. */
interface RelayedEvents {
  presence: Presence;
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
