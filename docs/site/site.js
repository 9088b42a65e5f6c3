"use strict";

// The page is whole without this script, which adds copy buttons, colours, the figures' bars and the choice of a theme.

const SAID_FOR = 2000; // milliseconds
const COLOURS = {
  i: /^Singularity: .*|^ +\d+\|.*|^\.\.\.$/, // the opening line, excerpts and cuts
  b: /^\d+\.|^[A-Z][a-z ]+:|^.+ \(like .*/,
  em: /\(\d+ of \d+[^)]*\)/,
};

/** Where the clipboard is refused, as it is over plain HTTP, the command is selected for the user to copy. */
function addCopyButton(command) {
  const code = command.querySelector("code");
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy" });
  button.title = `Copy ${code.textContent}`;
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), SAID_FOR);
  });
  command.append(button);
}

function colour(handOver) {
  const anyKind = Object.values(COLOURS)
    .map((pattern) => pattern.source)
    .join("|");
  const parts = handOver.textContent.split(new RegExp(`(${anyKind})`, "m"));
  const marked = (text) => {
    const tag = Object.keys(COLOURS).find((each) => COLOURS[each].test(text));
    return Object.assign(document.createElement(tag), { textContent: text });
  };
  handOver.replaceChildren(...parts.map((part, at) => (at % 2 ? marked(part) : part)));
}

function addBar(cell) {
  if (!/^[01]\.\d+$/.test(cell.textContent)) return;
  cell.classList.add("share");
  cell.style.setProperty("--share", `${cell.textContent * 100}%`);
}

function offerThemes(button) {
  let isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  button.hidden = false;
  button.setAttribute("aria-pressed", isDark);
  button.addEventListener("click", () => {
    isDark = !isDark;
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    button.setAttribute("aria-pressed", isDark);
  });
}

colour(document.getElementById("hand-over"));
document.querySelectorAll(".command").forEach(addCopyButton);
document.querySelectorAll("td").forEach(addBar);
offerThemes(document.getElementById("theme"));
