// The libraries that are loaded as globals, the events that we listen for, and typed selectors.
import type htmxApi from "htmx.org";
import type { HtmxRequestConfig } from "htmx.org";
import type KonvaApi from "konva";
import type { Group } from "konva/lib/Group";
import type { Node as AnyNode, KonvaEventObject } from "konva/lib/Node";
import type { Shape } from "konva/lib/Shape";
import type { CircleConfig } from "konva/lib/shapes/Circle";
import type { LineConfig } from "konva/lib/shapes/Line";
import type { ParseSelector } from "typed-query-selector/parser";

type CamelCase<S> = S extends `${infer A}-${infer B}` ? `${A}${Capitalize<CamelCase<B>>}` : S;

/** Whatever matches `[data-x]` has `dataset.x`. */
type DataOf<S> = S extends `${string},${string}`
  ? unknown
  : S extends `${string}[data-${infer Name}]`
    ? { dataset: Record<CamelCase<Name> & string, string> }
    : unknown;

declare global {
  var Konva: typeof KonvaApi;
  var htmx: typeof htmxApi;

  type KonvaNode = AnyNode;
  type KonvaGroup = Group;
  type KonvaShape = Shape;
  type KonvaEvent<E> = KonvaEventObject<E>;
  type CircleStyle = CircleConfig;
  type LineStyle = LineConfig;

  /** The element that a selector finds: name the tag, as in `input#scrub`, to get its own type. */
  type Selected<S extends string> = Extract<ParseSelector<S, HTMLElement>, HTMLElement> & DataOf<S>;

  interface Element {
    closest<S extends string>(selector: S): Selected<S> | null;
  }

  /** The part of PartySocket that we use. Its vendored file has no types of its own. */
  interface ReconnectingSocket
    extends Pick<WebSocket, "addEventListener" | "close" | "readyState" | "send"> {
    reconnect(code?: number, reason?: string): void;
  }

  interface HtmxRequest extends HtmxRequestConfig {
    elt: HTMLElement;
    target: HTMLElement;
    parameters: Fields;
  }

  interface HtmxExchange {
    elt: HTMLElement;
    target: HTMLElement;
    xhr: XMLHttpRequest;
    requestConfig: HtmxRequest;
  }

  interface GlobalEventHandlersEventMap {
    "htmx:configRequest": CustomEvent<HtmxRequest>;
    "htmx:beforeSend": CustomEvent<HtmxExchange>;
    "htmx:beforeSwap": CustomEvent<HtmxExchange & { shouldSwap: boolean }>;
    "htmx:afterRequest": CustomEvent<HtmxExchange>;
    /** Safari's pinch. */
    gesturestart: Event;
    gesturechange: MouseEvent & { scale: number };
    jobended: CustomEvent<string>;
  }
}
