"use strict";

// Making elements and wording figures. A string only ever becomes a text node or an attribute's value.

const PAGE_LENGTH = 100;

/** `spec` is a tag with its classes, as in "p.faint.small". Children that are false, null or "" are left out. */
function el(spec, ...content) {
  const [tag, ...classes] = spec.split(".");
  return filled(document.createElement(tag), classes, content);
}

function svg(spec, ...content) {
  const [tag, ...classes] = spec.split(".");
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, content);
}

/** A plain object among the content holds attributes, listeners ("onclick") and CSS variables ("--share"). */
function filled(element, classes, content) {
  element.classList.add(...classes.filter(Boolean));
  for (const each of content.flat(Infinity)) {
    if (each?.constructor !== Object) {
      if (each || each === 0) element.append(each);
      continue;
    }
    for (const [name, value] of Object.entries(each)) {
      if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
      else if (name.startsWith("--")) element.style.setProperty(name, value);
      else element.setAttribute(name, value);
    }
  }
  return element;
}

function refill(element, ...content) {
  element.replaceChildren();
  return filled(element, [], content);
}

/** What stands between backticks becomes code. */
function prose(text) {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? el("code", part) : part));
}

/** A list that shows its first items, and more on request. */
function paged(spec, items, makeItem, first) {
  const list = el(spec);
  const more = el("button.more.small", { type: "button", onclick: () => add(PAGE_LENGTH).focus() });
  const add = (count) => {
    const added = items.slice(list.children.length, list.children.length + count).map(makeItem);
    const left = items.length - list.children.length - added.length;
    list.append(...added);
    more.hidden = !left;
    more.textContent = left > PAGE_LENGTH ? `Show ${PAGE_LENGTH} more of ${figure(left)}` : `Show ${left} more`;
    return added[0] && filled(added[0], [], [{ tabindex: -1 }]);
  };
  add(first);
  return [list, more];
}

function heading(title, about) {
  return el("header", el("h2", title), el("p.faint.small", prose(about)));
}

function empty(text) {
  return el("p.empty", prose(text));
}

function tiles(figures) {
  return el(
    "dl.tiles",
    Object.entries(figures).map(([name, value]) => el("div.card", el("dt", name), el("dd", value))),
  );
}

const figure = new Intl.NumberFormat("en", { maximumFractionDigits: 1 }).format;
const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0, roundingMode: "halfEven" }); // as commands round
const percent = (share) => `${WHOLE.format(share * 100)}%`;
const dollars = (amount) => `$${amount.toFixed(amount > 0 && amount < 0.1 ? 3 : 2)}`;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Local time, in the form that the terminal prints. A commit can claim any date, even one beyond the calendar. */
function when(seconds) {
  const moment = new Date(seconds * 1000);
  const local = new Date(moment - moment.getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, 16).replace("T", " ") ?? "unknown";
}

const day = (seconds) => when(seconds).slice(0, 10);

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
