// Who is online, and whom one can whisper to.
import { $, $$, getElement } from "./dom.js";
import { on, page } from "./store.js";

/** @type {Presence} */
let presence = { online: [], watching: 0 };

function showPresence() {
  for (const person of $$("[data-person]")) {
    person.classList.toggle("online", presence.online.includes(person.dataset.person));
  }
  const { watching } = presence;
  const count = $("[data-watching]");
  if (count) Object.assign(count, { hidden: !watching, textContent: `${watching} watching` });
}

/** @param {HTMLSelectElement} select */
function listAddressees(select) {
  const { value, selectedOptions, options } = select;
  const others = $$("[data-person]").filter(({ dataset }) => dataset.person !== page.seat);
  const fresh = others.map(({ dataset }) => new Option(`To ${dataset.name}`, dataset.person));
  // Someone who has left stays chosen, or a whisper meant for them would go to everyone.
  const gone = value && !fresh.some((option) => option.value === value) ? selectedOptions : [];
  select.replaceChildren(options[0], ...fresh, ...gone);
  select.value = value;
}

on("presence", (frame) => {
  presence = frame;
  showPresence();
});

on("filled", (target) => {
  if (target.id !== "people") return;
  showPresence();
  getElement("h1").textContent = getElement("[data-table]").dataset.table;
  listAddressees(getElement("#chat select[name=to]"));
});
