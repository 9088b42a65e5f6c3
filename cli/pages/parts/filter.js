// The filter box. An item stays if it has every word, in any of its text but that of the records behind it.

const UNSEARCHED = new Set(["evidence", "edges", "noun", "memory", "against", "gap"]);
const textOfItem = new WeakMap();

function textOf(value) {
  if (typeof value === "string") return value.toLowerCase();
  if (typeof value !== "object" || value === null) return "";
  if (!textOfItem.has(value)) {
    const searched = Object.entries(value).filter(([key]) => !UNSEARCHED.has(key));
    textOfItem.set(value, searched.map(([, each]) => textOf(each)).join("\n"));
  }
  return textOfItem.get(value);
}

function matching(items, words) {
  return items.filter((item) => words.every((word) => textOf(item).includes(word)));
}

/** "/" goes to it from anywhere, and Escape clears it. `onWords` is told of each change. */
function filterBox(onWords) {
  const changed = () => onWords(box.value.toLowerCase().split(/\s+/).filter(Boolean));
  const box = el("input", { type: "search", id: "filter", placeholder: "Filter", "aria-label": "Filter" });
  filled(box, [], [{ "aria-keyshortcuts": "/", autocomplete: "off", spellcheck: false, oninput: changed }]);
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== box && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      box.focus();
    } else if (event.key === "Escape" && box.value) {
      box.value = "";
      changed();
    }
  });
  return el("div.filter", box, el("kbd", { "aria-hidden": true }, "/"));
}

/** Marks the words where they are shown, without touching the elements. */
function highlight(root, words) {
  if (!CSS.highlights) return;
  const found = new Highlight();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const anyWord = new RegExp(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "gi");
  while (words.length && walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest("section > header, .empty, figure")) continue;
    for (const { index, 0: word } of node.data.matchAll(anyWord)) {
      const ends = { startContainer: node, startOffset: index, endContainer: node, endOffset: index + word.length };
      found.add(new StaticRange(ends));
    }
  }
  CSS.highlights.set("found", found);
}
