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

interface Store {
  /** Null until the first frame, as is `turn`. */
  scene: Scene | null;
  turn: Turn | null;
  tokens: Map<string, Token>;
  mine: string[];
  /** The character whose actions are in the dock. */
  actor: string | null;
}

/** A frame once it is applied, with its log lines as elements. */
interface Frame extends Omit<BaseFrame, "lines"> {
  lines: HTMLElement[];
  revised: HTMLElement[];
  sheets: string[];
  undone: Record<string, boolean>;
  /** Only for a seat. */
  now?: number;
  /** Only for a spectator. */
  at?: number;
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
