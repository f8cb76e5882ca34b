// Enter in a prompt gives its first answer or, once a field is changed, the first that uses them.
import { $, $$, delegate } from "./dom.js";

/** @param {Element} field */
function isChanged(field) {
  if (field instanceof HTMLSelectElement)
    return [...field.options].some((option) => option.selected !== option.defaultSelected);
  return (
    field instanceof HTMLInputElement &&
    (field.value !== field.defaultValue || field.checked !== field.defaultChecked)
  );
}

/** @param {HTMLElement} form */
function implied(form) {
  const answers = $$("button[name=choice]", form);
  const using = answers.find((each) => !each.disabled && !("declines" in each.dataset));
  return ($$("[name^=in-]", form).some(isChanged) && using) || answers[0];
}

delegate("input", ".prompt form", (form) => {
  const answer = implied(form);
  for (const each of $$("button[name=choice]", form)) {
    each.classList.toggle("primary", each === answer && !each.disabled);
  }
  // The refusal was of what the fields held before.
  $(".error[role=alert]", form)?.replaceChildren();
});

// A browser answers Enter in a field by clicking the form's first button, which is this one.
delegate("click", ".prompt button[data-enter]", ({ form }, event) => {
  event.preventDefault();
  if (form) implied(form).click();
});
