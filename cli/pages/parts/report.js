// The report itself: the controls, the frame around the sections, and what is drawn again when.

const ERASED = { workflows: [], pitfalls: [], habits: [] };

const view = { subject: null, point: null, memory: null, words: [], opened: new Set(), reveal };
const title = el("header.stack");
const banner = el("div.notice.row.banner", { role: "status" });
const outcome = el("p.empty", { role: "status" });
const frames = new Map(SECTIONS.map((section) => [section, frameOf(section)]));

/** `steady` is for what must outlive a redrawing, such as the slider that is being dragged. */
function frameOf({ id, title, about }) {
  const [steady, body, count] = [el("div.steady"), el("div.stack"), el("span.number")];
  const element = el("section.stack", { id, "aria-label": title }, heading(title, about), steady, body);
  return { element, steady, body, count, link: el("a", { href: `#${id}` }, title, count) };
}

function drawSection(section) {
  const frame = frames.get(section);
  const filtering = view.words.length > 0;
  const all = section.items?.(view) ?? [];
  const left = section.filter?.(all, view) ?? matching(all, view.words);
  const content = section.figures ? section.figures(view) : left.length > 0 && section.draw(left, view);
  const none = section.ofMemory && view.point?.gap ? "None, or erased by `singularity forget`." : section.none;
  refill(frame.body, content || empty(none));
  refill(frame.count, section.items && figure(left.length));
  frame.element.hidden = frame.link.hidden = filtering && !left.length;
}

function draw(sections) {
  sections.forEach(drawSection);
  outcome.hidden = [...frames.values()].some((frame) => !frame.element.hidden);
  refill(outcome, !outcome.hidden && "Nothing has all of those words. Escape clears the filter.");
  highlight(main, view.words);
}

function showSubject(subject) {
  const timeline = subject.timeline.length > 0 && timelineView(subject, showPoint);
  const opened = new Set(subject.now.workflows.slice(0, 1).map((workflow) => workflow.id));
  Object.assign(view, { subject, timeline, opened, names: namesIn(subject) });
  document.title = `${subject.name} · Singularity`;
  refill(frames.get(SECTIONS[0]).steady, timeline.card);
  showPoint(null, SECTIONS);
}

function showPoint(point, sections = SECTIONS.filter((section) => section.ofMemory)) {
  const { subject } = view;
  const memory = point ? (point.memory ?? ERASED) : subject.now;
  const known = (count) => (memory === ERASED ? "–" : figure(count));
  Object.assign(view, { point, memory });
  refill(
    title,
    el("div", el("h1", subject.name), el("p.faint.small", `What Singularity knew on ${when(DOCUMENT.at)}.`)),
    tiles({
      Version: (point ?? subject).version ?? "–",
      Records: known(point ? point.records : subject.recordCount),
      Workflows: known(memory.workflows.length),
      Pitfalls: known(memory.pitfalls.length),
    }),
  );
  banner.hidden = !point;
  refill(banner, point && pastNotice(point));
  draw(sections);
}

function pastNotice(point) {
  const what = point.version ? `Memory as it was at version ${point.version}` : "A rejected candidate, never in use";
  const back = () => {
    view.timeline.choose(null);
    view.timeline.card.querySelector("input").focus({ preventScroll: true });
  };
  return [el("span", what), el("button.small", { type: "button", onclick: back }, "Back to now")];
}

/** Go to a workflow's card. The filter may have hidden it. */
function reveal(workflow) {
  const cardOf = () => [...main.querySelectorAll(".workflow")].find((card) => card.dataset.id === workflow.id);
  if (!cardOf()) {
    document.getElementById("filter").value = "";
    showWords([]);
  }
  cardOf().open = true;
  cardOf().scrollIntoView();
  cardOf().querySelector("summary").focus({ preventScroll: true });
}

function showWords(words) {
  view.words = words;
  draw(SECTIONS);
}

/** A workflow that the user opened stays open while they move through time. */
function noteOpened({ target }) {
  if (target.matches(".workflow") && !view.words.length) view.opened[target.open ? "add" : "delete"](target.dataset.id);
}

function subjectChooser(subjects) {
  const onchange = ({ target }) => showSubject(subjects[target.selectedIndex]);
  const options = subjects.map((subject) => el("option", subject.name));
  return subjects.length > 1 && el("select", { "aria-label": "Repository", autocomplete: "off", onchange }, options);
}

const main = el(
  "main",
  title,
  outcome,
  [...frames.values()].map((frame) => frame.element),
);
const contents = el(
  "nav",
  { "aria-label": "Sections" },
  [...frames.values()].map((frame) => frame.link),
);
main.addEventListener("toggle", noteOpened, { capture: true });
refill(document.getElementById("controls"), subjectChooser(DOCUMENT.subjects), filterBox(showWords));
refill(document.getElementById("page"), el("div.report", contents, main), banner);
showSubject(DOCUMENT.subjects[0]);
