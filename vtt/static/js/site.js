// What every page shares. A classic script, so that the theme is set before the first paint;
// the block keeps its names out of the global scope.
{
  const THEME_KEY = "interject-theme";
  const root = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");

  const applyTheme = () => {
    root.dataset.theme = localStorage.getItem(THEME_KEY) ?? (systemDark.matches ? "dark" : "light");
    document.dispatchEvent(new CustomEvent("themechange", { detail: root.dataset.theme }));
  };

  const toggleTheme = () => {
    localStorage.setItem(THEME_KEY, root.dataset.theme === "dark" ? "light" : "dark");
    applyTheme();
  };

  // navigator.clipboard is missing on plain http, which is how a home network is served.
  /** @param {HTMLElement} button */
  const copyBySelection = (button) => {
    const field = document.createElement("textarea");
    Object.assign(field, {
      value: button.dataset.copy,
      readOnly: true,
      className: "visually-hidden",
    });
    button.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    return copied;
  };

  /** @param {HTMLElement} button */
  const copy = (button) => {
    const outcome = copyBySelection(button) ? "Copied" : "Could not copy";
    if (button.ariaLive) return;
    const label = [...button.childNodes];
    button.ariaLive = "polite";
    button.textContent = outcome;
    setTimeout(() => {
      button.ariaLive = null;
      button.replaceChildren(...label);
    }, 1500);
  };

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("[data-theme-toggle]")) toggleTheme();
    const copyButton = target.closest("[data-copy]");
    if (copyButton) copy(copyButton);
  });

  // A double click must not make two seats or two tables.
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !form.matches("[data-submit-once]")) return;
    if (form.ariaBusy) return event.preventDefault();
    form.ariaBusy = "true";
    setTimeout(() => {
      form.ariaBusy = null;
    }, 3000);
  });

  // What `unsent.js` keeps for a table must not stay in a browser that others may use.
  const UNSENT_KEPT_MS = 14 * 24 * 60 * 60 * 1000;
  const unsent = () =>
    Object.keys(localStorage).filter((key) => key.startsWith("interject-unsent-"));
  for (const key of unsent()) {
    const { typedAt } = JSON.parse(localStorage.getItem(key) ?? "{}");
    if (Date.now() - typedAt > UNSENT_KEPT_MS) localStorage.removeItem(key);
  }
  document.addEventListener("submit", (event) => {
    const signsOut = event.target instanceof Element && event.target.matches("[data-signs-out]");
    if (!signsOut || !unsent().length) return;
    const question = "Something that you typed at a table is not saved yet. Sign out and lose it?";
    if (!confirm(question)) return event.preventDefault();
    for (const key of unsent()) localStorage.removeItem(key);
  });

  // The server knows only UTC.
  document.addEventListener("DOMContentLoaded", () => {
    for (const time of document.getElementsByTagName("time")) {
      time.textContent = new Date(time.dateTime).toLocaleString([], {
        dateStyle: "medium",
        timeStyle: time.hasAttribute("data-with-time") ? "short" : undefined,
      });
    }
  });

  systemDark.addEventListener("change", applyTheme);
  addEventListener("storage", ({ key }) => key === THEME_KEY && applyTheme());
  applyTheme();
}
