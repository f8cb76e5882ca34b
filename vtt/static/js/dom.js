// Finding, making and listening to elements.
import { required } from "./required.js";

/** Where keys type, and so are no shortcuts. */
export const TYPED_IN =
  "input:not([type=checkbox], [type=radio], [type=range], [type=file]), textarea";

/** @type {Record<string, Pair>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @template {string} S @param {S} selector @param {ParentNode} root */
export const $ = (selector, root = document) =>
  /** @type {Selected<S> | null} */ (root.querySelector(selector));

/** @template {string} S @param {S} selector @param {ParentNode} root */
export const $$ = (selector, root = document) =>
  /** @type {Selected<S>[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Like `$`, for an element that the page must have.
 * @template {string} S
 * @param {S} selector
 * @param {ParentNode} root
 * @returns {Selected<S>}
 */
export const getElement = (selector, root = document) => required($(selector, root), selector);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties).append(...children);
  return made;
}

/** @param {string} html */
export const parseElements = (html) =>
  /** @type {HTMLElement[]} */ ([...element("template", { innerHTML: html }).content.children]);

/**
 * A deep copy without the id, so that both can be on the page.
 * @param {HTMLElement} original
 */
export const copyOf = (original) => Object.assign(document.importNode(original, true), { id: "" });

/**
 * The nearest element that matches, from an event's target upwards.
 * @template {string} S
 * @param {Event} event
 * @param {S} selector
 */
export const closestTo = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/**
 * Listen for an event on anything that matches, now or later.
 * @template {keyof DocumentEventMap} Type
 * @template {string} S
 * @param {Type} type
 * @param {S} selector
 * @param {(match: Selected<S>, event: DocumentEventMap[Type]) => void} listener
 */
export function delegate(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const match = closestTo(event, selector);
    if (match) listener(match, event);
  });
}
