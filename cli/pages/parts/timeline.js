// The timeline: every verdict in order, and last the present. The chosen point decides which memory the page shows.

const CROWDED = 80; // points, beyond which a plain version has no dot of its own
const TAG_ROOM = 0.2; // of the chart's width; a tag that is closer to the last one has a mark and no label
const LISTED_POINTS = 10;
const SIGN_CLASSES = { "+": "good", "-": "bad", "~": "altered" };

function titleOf(point) {
  return point.version ? `Version ${point.version}` : "Rejected candidate";
}

/** `onChoice` gets a point, or null for the present. Returns the `card`, and a function to `show` a point in it. */
function timelineView(subject, onChoice) {
  const points = subject.timeline;
  const top = 2 * roundedUp(Math.ceil(Math.max(subject.recordCount, ...points.map((point) => point.records)) / 2));
  const cursor = svg("line.cursor", { y1: 0, y2: "100%" });
  const slider = el("input", { type: "range", min: 0, max: points.length, "aria-label": "Point in time" });
  const summary = el("div.point");
  const show = (point) => {
    const index = point ? points.indexOf(point) : points.length;
    const x = across(spread(index, points.length + 1));
    slider.value = index;
    slider.setAttribute("aria-valuetext", point ? `${titleOf(point)}, ${when(point.at)}` : "Now");
    filled(cursor, [], [{ x1: x, x2: x }]);
    refill(summary, point ? pointSummary(point) : nowSummary(subject));
  };
  slider.addEventListener("input", () => onChoice(points[slider.valueAsNumber] ?? null));

  const frame = { label: "Records learned from, by version", top, worded: figure, ends: [day(points[0].at), "Now"] };
  const drawn = filled(plot(frame, cursor, timelineMarks(subject, top)), [], [slider]);
  const kinds = { version: "Version", rejected: "Rejected", tagged: "Tagged", erased: "Erased" };
  const present = Object.entries(kinds).filter(([kind]) => kind === "version" || drawn.querySelector(`.${kind}`));
  const key = el(
    "ul.legend.row",
    present.map(([kind, name]) => el(`li.${kind}`, name)),
  );
  const caption = el("div.row", el("h4", "Changes learned from"), el("div.push", key));
  return {
    show,
    card: el("div.card.stack.timeline", points.length > 1 && [caption, drawn], summary),
  };
}

function timelineMarks(subject, top) {
  const points = subject.timeline;
  const xOf = (index) => spread(index, points.length + 1);
  const crowded = points.length > CROWDED;
  let standing = null; // a rejected candidate leaves the line where it was
  const heights = points.map((point) => (standing = point.version ? point.memory && point.records / top : standing));
  const bands = points.map((point, index) => {
    const [from, to] = [Math.max(xOf(index - 0.5), 0), xOf(index + 0.5)];
    return point.gap && svg("rect.mark.erased", { x: across(from), width: across(to - from), height: "100%" });
  });
  let labelled = -Infinity;
  const marks = points.map((point, index) => {
    const [x, height] = [xOf(index), point.records / top];
    const hasRoom = point.tags.length > 0 && x - labelled > TAG_ROOM;
    const anchor = x < TAG_ROOM ? "start" : x > 1 - TAG_ROOM ? "end" : "middle";
    if (hasRoom) labelled = x;
    return [
      point.memory && !point.version && dot("circle.mark.rejected", x, height, crowded ? 2.5 : 4),
      point.memory && point.version && !crowded && dot("circle.mark.version", x, height, 4),
      point.tags.length > 0 && dot("circle.mark.tagged", x, height, 5.5),
      hasRoom && svg("text.tag", { x: across(x), y: upward(height), dy: -11, "text-anchor": anchor }, point.tags[0]),
    ];
  });
  const now = subject.recordCount / top;
  return [bands, trace([...heights, now]), marks, dot("circle.mark.now", 1, now, 4)];
}

function nowSummary(subject) {
  const rejected = subject.timeline.filter((point) => !point.version).length;
  const past = counted(subject.timeline.length - rejected, "version");
  return [
    el("div.row", el("h3", "Now"), subject.version && el("span.faint.small", `version ${subject.version} is in use`)),
    el("p.small", `${past} so far${rejected ? `, and ${counted(rejected, "rejected candidate")}` : ""}.`),
    subject.sinceVersion?.items.length > 0 && changeList(`Since version ${subject.version}`, subject.sinceVersion),
    subject.timeline.length > 1 &&
      el("p.faint.small", "Click or drag in the chart, or use the arrow keys there, to see memory as it was."),
  ];
}

function pointSummary(point) {
  const restore = point.version && !point.gap && point.version !== view.subject.version;
  return [
    el("div.row", el("h3", titleOf(point)), el("span.faint.small", when(point.at)), tagChips(point), idOf(point)),
    el("p.small", point.verdict),
    point.objections.map((objection) => el("p.bad.small", prose(objection))),
    point.gap && el("p.faint.small", prose(point.gap)),
    point.changes && changeList(point.against ? `Against version ${point.against}` : "At first", point.changes),
    restore && commandList({ "Go back to it": `workflows restore ${point.version}` }),
  ];
}

/** The lines of `workflows diff`. */
function changeList(title, { summary, items }) {
  const line = ([depth, text]) => el(`p.${SIGN_CLASSES[text[0]] ?? "faint"}`, { "--depth": depth }, prose(text));
  const group = ([name, own]) => [el("h4", name), own.map((item) => item.lines.map(line))];
  const list = el("div.behind.diff", { tabindex: 0 }, [...grouped(items, (item) => item.heading)].map(group));
  return el("div.changes", el("p.small", el("b", `${title}: `), summary), items.length > 0 && list);
}

function tagChips(point) {
  return point.tags.map((tag) => el("span.chip.warm", tag));
}

function pointItem(point) {
  return el(
    "li",
    el(
      "button.row",
      { type: "button", "data-key": `point ${point.id}`, onclick: () => showPoint(point) },
      el(point.version ? "b" : "b.bad", titleOf(point)),
      el("span.faint.number", when(point.at)),
      el("span.faint", point.origin),
      tagChips(point),
      point.gap && el("span.chip", point.memory ? "partly erased" : "erased"),
      idOf(point),
    ),
  );
}

function pointList(points, makeItem, open) {
  const body = () => el("div.stack", paged("ol.points.small", points.toReversed(), makeItem, LISTED_POINTS));
  return open ? body() : fold("points", "details.fold", `List of ${counted(points.length, "point")}`, body);
}
