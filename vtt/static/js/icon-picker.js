// Chooses an icon for an `.icon-field`: a hidden select, which holds the key, and a button.
import { $, $$, closestTo, delegate, element, getElement } from "./dom.js";
import { fetchSymbols, iconElement } from "./icons.js";
import { toast } from "./notices.js";

/**
 * Every icon, in the order of their groups, once a picker has been opened.
 * @type {SVGSymbolElement[]}
 */
let symbols = [];

/** @param {string} key */
const nameOf = (key) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("-", " ");

/** @param {string} key @param {string} chosen */
function choice(key, chosen) {
  const name = nameOf(key);
  const properties = { value: key, title: name, ariaLabel: name, tabIndex: -1 };
  return element(
    "button",
    { ...properties, ariaCurrent: String(key === chosen) },
    iconElement(key, "sprite"),
  );
}

/** The groups of those that have every word that was typed. @param {string} typed @param {string} chosen */
function shelves(typed, chosen) {
  const wanted = typed
    .toLowerCase()
    .split(/[\s-]+/)
    .map((word) => word.replace(/(...)s$/, "$1"));
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  for (const { id: key, dataset } of symbols) {
    const { group = "", words = "" } = dataset;
    const text = ` ${key.replaceAll("-", " ")} ${words} ${group}`.toLowerCase();
    if (!wanted.every((word) => text.includes(word.length > 3 ? word : ` ${word}`))) continue;
    const shelf = groups.get(group) ?? element("section", {}, element("h3", {}, group));
    groups.set(group, shelf);
    shelf.append(choice(key, chosen));
  }
  return [...groups.values()];
}

/**
 * The choice that a key leads to. Up and down go to the nearest in the next row.
 * @param {HTMLElement[]} all
 * @param {HTMLElement} from
 * @param {string} key
 */
function neighbour(all, from, key) {
  const place = all.indexOf(from);
  if (key !== "ArrowUp" && key !== "ArrowDown") {
    const places = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: all.length - 1 };
    return all[new Map(Object.entries(places)).get(key) ?? -1];
  }
  const onward = key === "ArrowUp" ? all.slice(0, place).reverse() : all.slice(place);
  const top = onward.find((each) => each.offsetTop !== from.offsetTop)?.offsetTop;
  const offset = (/** @type {HTMLElement} */ each) => Math.abs(each.offsetLeft - from.offsetLeft);
  return onward.filter((each) => each.offsetTop === top).sort((a, b) => offset(a) - offset(b))[0];
}

/**
 * Resolves to a key, to "" for no icon, or to nothing if the picker is dismissed.
 * @param {string} chosen
 * @returns {Promise<string | undefined>}
 */
function pick(chosen) {
  const search = element("input", {
    type: "search",
    ariaLabel: "Search the icons",
    placeholder: "Search: wolf, fire, knight…",
    autocomplete: "off",
    // On a phone the keyboard would cover what there is to choose from.
    autofocus: matchMedia("(hover: hover)").matches,
  });
  const found = element("div", { className: "icon-shelves" });
  const status = element("p", { className: "hint", role: "status" });
  const none = element("button", { className: "small", value: "" }, "No icon");
  const cancel = element("button", { className: "quiet close", ariaLabel: "Close" }, "×");
  const dialog = element(
    "dialog",
    { className: "icon-picker", ariaLabel: "Choose an icon" },
    element("header", {}, element("h2", {}, "Choose an icon"), cancel),
    search,
    found,
    element("footer", {}, status, none),
  );
  const choices = () => $$("button", found);

  /** Tab stops at one choice, and the arrows go on from there. @param {HTMLElement} [stop] */
  function stopAt(stop) {
    for (const each of choices()) each.tabIndex = each === stop ? 0 : -1;
    return stop;
  }
  function draw() {
    found.replaceChildren(...shelves(search.value, chosen));
    const all = choices();
    status.textContent = all.length ? `${all.length} found` : "None found. Try a plainer word.";
    stopAt($("button[aria-current=true]", found) ?? all[0])?.scrollIntoView({ block: "center" });
  }

  return new Promise((resolve) => {
    search.addEventListener("input", draw);
    dialog.addEventListener("keydown", (event) => {
      // The table's shortcuts, Escape among them, are not meant.
      event.stopPropagation();
      const from = closestTo(event, ".icon-shelves button");
      const entersList = event.target === search && ["ArrowDown", "Enter"].includes(event.key);
      const next = from ? neighbour(choices(), from, event.key) : entersList && choices()[0];
      if (!next) return;
      event.preventDefault();
      stopAt(next)?.focus();
    });
    for (const type of ["focusin", "mouseover"]) {
      found.addEventListener(type, (event) => {
        const name = closestTo(event, "button")?.title;
        if (name) status.textContent = name;
      });
    }
    dialog.addEventListener("click", (event) => {
      const button = closestTo(event, "button");
      if (!button && event.target !== dialog) return;
      dialog.close();
      resolve(button && button !== cancel ? button.value : undefined);
    });
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(undefined);
    });
    document.body.append(dialog);
    dialog.showModal();
    draw();
  });
}

/** @param {HTMLElement} button @param {string} key */
function showFace(button, key) {
  const isBrief = button.dataset.picksIcon === "brief";
  const name = element("span", { className: isBrief ? "visually-hidden" : "" }, ` ${nameOf(key)}`);
  const face = key ? [iconElement(key), name] : [isBrief ? "Icon" : "Choose…"];
  getElement("[data-face]", button).replaceChildren(...face);
}

delegate("click", ".icon-field button", async (button) => {
  if (!symbols.length) symbols = await fetchSymbols("sprite").catch(() => []);
  if (!symbols.length) return toast("The icons could not be loaded. Try again.");
  if ($(".icon-picker")) return;
  const select = getElement("select", button.parentElement ?? button);
  const key = await pick(select.value);
  if (key === undefined || key === select.value) return;
  select.append(element("option", { value: key }));
  select.value = key;
  showFace(button, key);
  select.dispatchEvent(new Event("input", { bubbles: true }));
});

delegate("reset", "form", (form) => {
  for (const button of $$(".icon-field button", form)) showFace(button, "");
});
