// What every page does first: read its document, and set its theme.

const LIST = -1;
const THEME_KEY = "singularity-theme";

/** The reverse of domain/evaluation/report_table.py. Equal parts come out as one object. */
function unpacked(table) {
  const values = [];
  for (const entry of table) {
    if (!Array.isArray(entry)) {
      values.push(entry);
      continue;
    }
    const [keys, ...positions] = entry;
    const items = positions.map((position) => values[position]);
    values.push(keys === LIST ? items : Object.fromEntries(values[keys].map((key, at) => [key, items[at]])));
  }
  return values.at(-1);
}

/** The system's theme holds until the user chooses one. A browser may refuse a local file its storage. */
function offerThemes(button) {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };
  let chosen = stored((storage) => storage.getItem(THEME_KEY));
  const apply = () => {
    root.dataset.theme = chosen ?? (system.matches ? "dark" : "light");
    button.setAttribute("aria-pressed", root.dataset.theme === "dark");
  };
  button.addEventListener("click", () => {
    chosen = root.dataset.theme === "dark" ? "light" : "dark";
    stored((storage) => storage.setItem(THEME_KEY, chosen));
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

const DOCUMENT = unpacked(JSON.parse(document.getElementById("document").textContent));
offerThemes(document.getElementById("theme"));
