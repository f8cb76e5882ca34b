// The shapes that several scripts share.

interface Point {
  x: number;
  y: number;
}

/** The top left corner of something on the board, one square across unless it says otherwise. */
interface Place extends Point {
  size?: number;
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Token extends TokenData {
  id: string;
}

interface Door extends DoorData {
  id: string;
}

interface SceneMap extends DrawnMap {
  /** The path under which the backdrop's tiles are served. */
  tiles: string;
}

interface Store extends Omit<Data, "scene" | "turn"> {
  /** Null until the first frame, as is `turn`. */
  scene: Scene | null;
  turn: Turn | null;
  tokens: Map<string, Token>;
  /** The character whose actions are in the dock. */
  actor: string | null;
}

/** A spectator's frame, or what a seat's holds for the scene on its screen. */
interface FlatFrame extends SceneParts {
  type: "snapshot" | "update";
  lines: string[];
  /** These four are only for a seat. */
  revised?: string[];
  sheets?: string[];
  refresh?: boolean;
  now?: number;
  /** These two are only for a spectator. */
  undone?: Record<string, boolean>;
  at?: number;
}

/** A frame once it is applied, with its log lines as elements. */
interface Frame extends Omit<FlatFrame, "lines" | "revised"> {
  lines: HTMLElement[];
  revised: HTMLElement[];
  sheets: string[];
  undone: Record<string, boolean>;
}

type Fields = Record<string, unknown>;

/** What `emit` and `on` carry, by the event's name. */
interface AppEvents extends RelayedEvents {
  frame: Frame;
  line: HTMLElement;
  filled: HTMLElement;
  opened: { pane: HTMLElement; by: HTMLElement };
  closed: { pane: HTMLElement; hadFocus: boolean };
  "command-done": HTMLElement;
  curtain: boolean;
  actor: undefined;
  camera: undefined;
  /** The store still holds the scene that the screen is leaving. */
  "leaving-scene": undefined;
  "map-data": undefined;
  playback: undefined;
  "playback-ended": undefined;
  repaint: undefined;
  selection: undefined;
  tool: undefined;
  view: undefined;
}

/** What a map tool does with the points of a stroke. */
interface Tool {
  preview?(points: Point[]): KonvaGroup | KonvaShape;
  use?(points: Point[]): void;
  /** One point is enough. */
  clicks?: boolean;
  /** The next stroke begins where a click ended the last. */
  chains?: boolean;
  /** The preview stays afterwards. */
  lingers?: boolean;
}

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Why a field's text is not saved, and the text that is. */
interface Conflict {
  message: string;
  theirs: string;
}
