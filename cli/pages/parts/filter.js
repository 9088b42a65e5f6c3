// The filter. It searches each item as it is drawn, so whatever it matches can be shown. `.unsearched` is left out.

const BLANK = /\{[a-z]+(?::[a-z]+)?\}/g;
const READ_AT_ONCE = 50; // items, between which the page answers the reader
const contentOfItem = new WeakMap();

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Returns a test for the paths that fit one with blanks or stars. A path may leave out its first folders. */
function pathsLike(template) {
  const names = template.replace(BLANK, "*").toLowerCase().split("/");
  const endings = names.map((_, at) => names.slice(at).join("/")).filter((each) => /^(?=.*\*).*[^*/]/.test(each));
  const pattern = (ending) =>
    escaped(ending).replaceAll("\\*\\*/", "(?:.+/)?").replaceAll("\\*\\*", ".+").replaceAll("\\*", "[^/]+");
  const any = new RegExp(`^(?:${endings.map(pattern).join("|")})$`);
  return (word) => any.test(word);
}

/** Returns a test for the words that an element has. A closed fold counts only with `unfolding`. */
function contentOf(element, unfolding) {
  const templates = [];
  const textOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.matches(".unsearched")) return "";
    if (node.matches(".template")) templates.push(pathsLike(node.textContent));
    if (unfolding) node.fill?.();
    const children = node.fill && !node.open && !unfolding ? [node.firstChild] : [...node.childNodes];
    const text = children.map(textOf).join("");
    return node.matches("var") ? text : `\n${text}\n`;
  };
  const text = textOf(element).toLowerCase();
  return (word) => text.includes(word) || templates.some((fits) => fits(word));
}

function searchable(item, makeCard) {
  if (!contentOfItem.has(item)) contentOfItem.set(item, contentOf(makeCard(item), true));
  return contentOfItem.get(item);
}

function matching(items, makeCard, words) {
  return items.filter((item) => words.every((word) => searchable(item, makeCard)(word)));
}

/** Makes the items searchable in the background, so that the first key in the filter does not wait for thousands. */
function readAhead(items, makeCard, from = 0) {
  setTimeout(() => {
    items.slice(from, from + READ_AT_ONCE).forEach((item) => searchable(item, makeCard));
    if (from + READ_AT_ONCE < items.length) readAhead(items, makeCard, from + READ_AT_ONCE);
  });
}

/** Opens the folds that hide a word, so that the card shows why it matched. */
function showingMatches(card, words) {
  for (const word of words.filter((each) => !contentOf(card, false)(each))) {
    contentOf(card, true);
    const folds = [card, ...card.querySelectorAll("details")].filter((each) => each.fill);
    for (const each of folds) each.open ||= !contentOf(each, false)(word) && contentOf(each, true)(word);
  }
  return card;
}

/** "/" goes to it from anywhere, and Escape clears it. `onText` is told of each change. */
function filterBox(onText) {
  const box = el("input", {
    type: "search",
    id: "filter",
    placeholder: "Filter by word or path",
    "aria-label": "Filter",
  });
  const oninput = () => onText(box.value);
  filled(box, [], [{ "aria-keyshortcuts": "/", autocomplete: "off", spellcheck: false, oninput }]);
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== box && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      box.focus();
    } else if (event.key === "Escape" && box.value) {
      onText("");
    }
  });
  return el("div.filter", box, el("kbd", { "aria-hidden": true }, "/"));
}

/** Marks the words where they are shown, and the paths with blanks that they fit, without touching the elements. */
function highlight(root, words) {
  if (!CSS.highlights) return;
  const found = new Highlight();
  const mark = (node, startOffset, endOffset) =>
    found.add(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const anyWord = new RegExp(words.map(escaped).join("|"), "gi");
  while (words.length && walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest("main > header, section > header, .unsearched, .empty, figure")) continue;
    for (const { index, 0: word } of node.data.matchAll(anyWord)) mark(node, index, index + word.length);
  }
  for (const path of root.querySelectorAll(".template")) {
    if (words.some(pathsLike(path.textContent))) mark(path, 0, path.childNodes.length);
  }
  CSS.highlights.set("found", found);
}
