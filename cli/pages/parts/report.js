// The report itself: the controls, the frame around the sections, and what is drawn again when.

const ERASED = { workflows: [], families: [], routines: [], pitfalls: [], habits: [] };

const answer = el("header.stack");
const banner = el("div.notice.row.banner", { role: "status" });
const outcome = el("p.empty", { role: "status" });
const absent = el("section.stack", { id: "absent", "aria-label": "Nothing yet" });
const frames = new Map(SECTIONS.map((section) => [section, frameOf(section)]));
const sectionOf = (id) => SECTIONS.find((section) => section.id === id);
let timeline = null;

/** `steady` is for what must outlive a redrawing, such as the slider that is being dragged. */
function frameOf({ id, title, about }) {
  const [steady, body, count] = [el("div.steady.unsearched"), el("div.stack"), el("span.number")];
  const element = el("section.stack", { id, "aria-label": title, tabindex: -1 }, heading(title, about), steady, body);
  const onclick = (event) => {
    event.preventDefault(); // the address holds the view
    element.scrollIntoView();
    element.focus({ preventScroll: true });
  };
  return { element, steady, body, count, link: el("a", { href: `#${id}`, onclick }, title, count) };
}

function drawSection(section) {
  const { element, body, count, link } = frames.get(section);
  const all = section.items?.(view) ?? [];
  const left = section.card ? matching(all, section.card, view.words) : all;
  const card = (item) => showingMatches(section.card(item), view.words);
  const content = section.figures
    ? !view.words.length && section.figures(view)
    : left.length > 0 && (section.draw?.(left, card, view) ?? left.map(card));
  refill(body, content);
  refill(count, section.items && figure(left.length));
  element.hidden = link.hidden = !content;
}

function draw(sections) {
  sections.forEach(drawSection);
  const missing = SECTIONS.filter((section) => frames.get(section).element.hidden);
  const why = (section) =>
    section.ofMemory && view.point?.gap ? "None, or erased by `singularity forget`." : section.none;
  const row = (section) => el("div", el("dt", section.title), el("dd", prose(why(section))));
  refill(absent, el("h2", "Nothing yet"), el("dl.empty.small", missing.map(row)));
  main.classList.toggle("filtered", view.words.length > 0);
  absent.hidden = view.words.length > 0 || !missing.length;
  outcome.hidden = !view.words.length || missing.length < SECTIONS.length;
  refill(outcome, !outcome.hidden && "Nothing has all of those words. Escape clears the filter.");
  keepView();
}

function show({ subject, point = null, filter = view.filter, grade = "", opened = new Set() }) {
  if (!opened.size) opened = new Set(subject.now.workflows.slice(0, 1).map((workflow) => workflow.id));
  Object.assign(view, { subject, grade, opened });
  timeline = subject.timeline.length > 0 && timelineView(subject, showPoint);
  document.title = `${subject.name} · Singularity`;
  chooser.selectedIndex = DOCUMENT.subjects.indexOf(subject);
  refill(frames.get(sectionOf("timeline")).steady, timeline.card);
  setFilter(filter);
  showPoint(point, SECTIONS);
  for (const { items, card } of SECTIONS.filter((section) => section.card)) readAhead(items(view), card);
}

function showPoint(point, sections = SECTIONS.filter((section) => section.ofMemory)) {
  const memory = point ? (point.memory ?? ERASED) : view.subject.now;
  Object.assign(view, { point, memory, marks: new Map(point?.against ? point.changes?.marks : []) });
  if (timeline) timeline.show(point);
  refill(answer, answerHeader(view));
  banner.hidden = !point;
  refill(banner, point && pastNotice(point));
  draw(sections);
}

function pastNotice(point) {
  const what = point.version ? `Memory as it was at version ${point.version}` : "A rejected candidate, never in use";
  const onclick = () => keepingFocus(main, () => showPoint(null));
  return [el("span", what), el("button.small", { type: "button", onclick }, "Back to now")];
}

function setFilter(filter) {
  Object.assign(view, { filter, words: filter.toLowerCase().split(/\s+/).filter(Boolean) });
  const box = document.getElementById("filter");
  if (box.value !== filter) box.value = filter;
}

function showFilter(filter) {
  setFilter(filter);
  keepingFocus(main, () => draw(SECTIONS));
}

function showGrade(grade) {
  view.grade = grade;
  keepingFocus(main, () => draw([sectionOf("hand-overs")]));
}

/** Go to a workflow's card. The filter may have hidden it. */
function reveal(workflow) {
  const summaryOf = () =>
    [...main.querySelectorAll(".workflow > summary")].find((each) => each.dataset.key === workflow.id);
  if (!summaryOf()) showFilter("");
  if (!summaryOf().parentElement.open) summaryOf().click();
  summaryOf().parentElement.scrollIntoView();
  summaryOf().focus({ preventScroll: true });
}

const chooser = el(
  "select",
  { "aria-label": "Repository", autocomplete: "off" },
  { onchange: () => show({ subject: DOCUMENT.subjects[chooser.selectedIndex] }) },
  DOCUMENT.subjects.map((subject) => el("option", subject.name)),
);
const main = el(
  "main",
  answer,
  outcome,
  [...frames.values()].map((frame) => frame.element),
  absent,
);
const links = ([group, sections]) =>
  el(
    "div",
    el("h4", group),
    sections.map((section) => frames.get(section).link),
  );
const contents = el("nav", { "aria-label": "Sections" }, [...grouped(SECTIONS, (section) => section.group)].map(links));

new MutationObserver(() => highlight(main, view.words)).observe(main, { childList: true, subtree: true });
addEventListener("hashchange", () => show(viewInAddress(DOCUMENT.subjects)));
refill(document.getElementById("controls"), DOCUMENT.subjects.length > 1 && chooser, filterBox(showFilter));
refill(document.getElementById("page"), el("div.report", contents, main), banner);
show(viewInAddress(DOCUMENT.subjects));
