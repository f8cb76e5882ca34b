// The shapes that several scripts share.

interface Point {
  x: number;
  y: number;
}

/** The top left corner of something on the board, one square across unless it says otherwise. */
interface Place extends Point {
  size?: number;
  /** Above the ground, in the game's unit. */
  height?: number;
}

/** Ground around a place, as far as a radius in the game's unit at most. */
interface Region {
  at: Place;
  radius: number;
  /** Of the places that it is outlined for, if they are more than one square. */
  size?: number;
  covers(thing: Place): boolean;
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** One of the things in a `tiled` shape, and the ground that it may paint on. */
interface Piece {
  box: Box;
  paint: (pen: CanvasRenderingContext2D) => void;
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
  cues?: Cue[];
  /** These four are only for a seat. */
  revised?: string[];
  changed?: string[];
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
  changed: string[];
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
  curtain: CurtainFrame["curtain"] | null;
  actor: undefined;
  camera: undefined;
  /** The store still holds the scene that the screen is leaving. */
  "leaving-scene": undefined;
  "map-data": undefined;
  playback: undefined;
  "playback-ended": undefined;
  /** The socket is open after it was lost, or failed to open. */
  reconnected: undefined;
  repaint: undefined;
  /** The server has shut this screen out, and it is about to reload. */
  "seat-lost": undefined;
  selection: undefined;
  tool: undefined;
  /** The server has other scripts than this page, which is about to reload. */
  upgrading: undefined;
  view: undefined;
}

/** What a map tool does with the points of a stroke. */
interface Tool {
  preview?(points: Point[]): KonvaGroup | KonvaShape;
  use?(points: Point[]): void;
  /** Where an arrow key takes the cursor, if not by the usual stride. */
  steer?(cursor: Point | null, direction: Pair): Point;
  /** One point is enough. */
  clicks?: boolean;
  /** The next stroke begins where a click ended the last. */
  chains?: boolean;
  /** The preview stays afterwards. */
  lingers?: boolean;
}

type TextField = HTMLInputElement | HTMLTextAreaElement;
type Field = TextField | HTMLSelectElement;

/** What the server made of a command. */
interface Answer {
  status: number;
  message: string;
  /** In a conflict, the value that is saved. */
  theirs?: string;
  isTemporary?: boolean;
}

/** One text of an edit, as one command. */
interface Save {
  id: string;
  text: string;
  spell?: string;
}

/** What was typed or chosen in a field, until the server has it. */
interface Edit {
  id: string;
  address: string;
  kind: "line" | "prose" | "number" | "choice";
  label: string;
  /** The address of the pane that holds its field, and that pane's id. */
  source?: string;
  pane?: string;
  text: string;
  typedAt: number;
  /** The value that its author began from, or last saved. */
  seen: string;
  /** The newest text that may be sent. */
  ready?: Save;
  /** What was sent without an answer so far, and so may have been saved. */
  sent?: Save;
  /** Its author has left the field, or pressed Enter. */
  isCommitted?: boolean;
  isStalled?: boolean;
  refusal?: string;
  conflict?: Conflict;
  /** These three do not outlive the page. */
  field?: Field;
  timer?: number;
  isSending?: boolean;
}

/** Why a field's text is not saved, and the text that is. */
interface Conflict {
  message: string;
  theirs: string;
}
