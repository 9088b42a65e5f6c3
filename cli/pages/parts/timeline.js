// The timeline: every verdict in order, and last the present. The chosen point decides which memory the page shows.

const DECISIONS = {
  restored: "You restored an earlier version.",
  forgotten: "You had something forgotten. This is what remained.",
  shared: "It came from shared memory.",
};
const CROWDED = 80; // points, beyond which a plain version has no dot of its own
const TAG_ROOM = 0.2; // of the chart's width; a tag that is closer to the last one has a mark and no label
const LISTED_POINTS = 10;

function titleOf(point) {
  return point.version ? `Version ${point.version}` : "Rejected candidate";
}

/** `onChoice` gets a point, or null for the present. Returns the elements, which stay while the rest is redrawn. */
function timelineView(subject, onChoice) {
  const points = subject.timeline;
  const top = 2 * roundedUp(Math.ceil(Math.max(subject.recordCount, ...points.map((point) => point.records)) / 2));
  const cursor = svg("line.cursor", { y1: 0, y2: "100%" });
  const slider = el("input", { type: "range", min: 0, max: points.length, "aria-label": "Point in time" });
  const summary = el("div.point");
  const show = (index) => {
    const point = points[index] ?? null;
    const x = across(spread(index, points.length + 1));
    slider.value = index;
    slider.setAttribute("aria-valuetext", point ? `${titleOf(point)}, ${when(point.at)}` : "Now");
    filled(cursor, [], [{ x1: x, x2: x }]);
    refill(summary, point ? pointSummary(point, points) : nowSummary(subject));
    return point;
  };
  const choose = (point) => onChoice(show(point ? points.indexOf(point) : points.length));
  slider.addEventListener("input", () => onChoice(show(slider.valueAsNumber)));
  show(points.length);

  const frame = { label: "Records learned from, by version", top, worded: figure, ends: [day(points[0].at), "Now"] };
  const drawn = filled(plot(frame, cursor, timelineMarks(subject, top)), [], [slider]);
  const kinds = { version: "Version", rejected: "Rejected", tagged: "Tagged", erased: "Erased" };
  const present = Object.entries(kinds).filter(([kind]) => kind === "version" || drawn.querySelector(`.${kind}`));
  const key = el(
    "ul.legend.row",
    present.map(([kind, name]) => el(`li.${kind}`, name)),
  );
  return {
    choose,
    card: el("div.card.stack.timeline", el("div.row", el("h4", "Records"), el("div.push", key)), drawn, summary),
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
    el("p.faint.small", "Click or drag in the chart, or use the arrow keys there, to see memory as it was."),
  ];
}

function pointSummary(point, points) {
  const before = points.find((each) => each.id === point.against);
  return [
    el("div.row", el("h3", titleOf(point)), el("span.faint.small", when(point.at)), tagChips(point), idOf(point)),
    el("p.small", verdictOf(point)),
    el("p.faint.small", prose(point.gap || changesOf(point, before))),
    point.objections.map((objection) => el("p.bad.small", prose(objection))),
  ];
}

function verdictOf(point) {
  const replayed = ({ right, wrong }) => `${figure(right)} right and ${figure(wrong)} wrong`;
  const outcome = point.version ? "accepted" : "rejected";
  const verdict = `From “${point.origin}”, ${outcome} by the policy “${point.policy}”.`;
  const against = point.against ? `, against ${replayed(point.theirs)}` : "";
  return DECISIONS[point.policy] ?? `${verdict} In replay: ${replayed(point.ours)}${against}.`;
}

/** By id, against the version that it was judged against. */
function changesOf(point, before) {
  const learned = `It had learned from ${figure(point.records)} of today’s records.`;
  if (point.against && (!before || before.gap)) return learned;
  const changes = Object.entries({ workflows: "workflow", pitfalls: "pitfall" }).flatMap(([kind, noun]) => {
    const old = new Map((before?.memory[kind] ?? []).map((item) => [item.id, item]));
    const kept = point.memory[kind].filter((item) => old.has(item.id));
    const changed = kept.filter((item) => old.get(item.id) !== item);
    const counts = {
      new: point.memory[kind].length - kept.length,
      changed: changed.length,
      gone: old.size - kept.length,
    };
    return Object.entries(counts).flatMap(([how, count]) => (count ? `${counted(count, noun)} ${how}` : []));
  });
  return `${changes.join(", ") || "No workflow or pitfall changed"}. ${learned}`;
}

function tagChips(point) {
  return point.tags.map((tag) => el("span.chip.warm", tag));
}

function pointList(points, choose, open) {
  const row = (point) =>
    el(
      "li",
      el(
        "button.row",
        { type: "button", onclick: () => choose(point) },
        el(point.version ? "b" : "b.bad", titleOf(point)),
        el("span.faint.number", when(point.at)),
        el("span.faint", point.policy in DECISIONS ? point.policy : point.origin),
        tagChips(point),
        point.gap && el("span.chip", point.memory ? "partly erased" : "erased"),
        idOf(point),
      ),
    );
  const body = () => el("div.stack", paged("ol.points.small", points.toReversed(), row, LISTED_POINTS));
  return folded("details.fold", `List of ${counted(points.length, "point")}`, body, open);
}
