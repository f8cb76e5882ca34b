// What this screen knows of the table, and the events that tell of it.
const { seat, base, role, csrf, game } = document.body.dataset;

export const page = { seat, base, role, csrf, game, isGm: role === "gm" };

export const store = {
  scene: null,
  turn: null,
  tokens: new Map(),
  mine: [],
  /** The character whose actions are in the dock. */
  actor: null,
};

const bus = new EventTarget();

export const emit = (name, detail) => bus.dispatchEvent(new CustomEvent(name, { detail }));

export const on = (name, listener) => bus.addEventListener(name, ({ detail }) => listener(detail));

export const plays = (id) => page.isGm || store.mine.includes(id);

export const $ = (selector, root = document) => root.querySelector(selector);

export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

export const element = (tag, properties = {}, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

/** Listen for an event on anything that matches, now or later. */
export const delegate = (type, selector, listener) =>
  document.addEventListener(type, (event) => {
    const match = event.target.closest?.(selector);
    if (match) listener(match, event);
  });

// crypto.randomUUID is missing on plain http, which is how a home network is served.
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
