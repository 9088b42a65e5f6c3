// What really happened: hand-overs beside the edits that followed, and the records.

const MOMENTS = {
  prompt: "at a prompt",
  "call finished": "after a tool call",
  "session started": "after compaction",
  "subagent started": "to a subagent",
};
const LISTED_EDITS = 12;

/** The workflows, pitfalls and habits of every version, by id, since a hand-over may be older than the present. */
function namesIn(subject) {
  const names = new Map();
  for (const memory of new Set([...subject.timeline.map((point) => point.memory), subject.now])) {
    memory?.workflows.forEach((workflow) => names.set(workflow.id, `Workflow: ${workflow.name}`));
    memory?.pitfalls.forEach((pitfall) => names.set(pitfall.id, `Pitfall: \`${pitfall.trigger}\``));
    memory?.habits.forEach((habit) => names.set(habit.id, `${habit.heading}: ${habit.line}`));
  }
  return names;
}

/** A key is an item's id, or says what else was told: "run:" a command, "rule:" a lint rule, "hint:" a file. */
function toldIn(handOver, names) {
  const others = { run: "Run", rule: "Lint rule", hint: "Hint at" };
  const worded = (key) => {
    const [, kind, rest] = key.match(/^([^:]*):?(.*)/s);
    return names.get(kind) ?? (Object.hasOwn(others, kind) && others[kind] && `${others[kind]} \`${rest}\``);
  };
  return [...new Set([...handOver.workflows, ...handOver.keys].map(worded).filter(Boolean))];
}

function handOverCard(handOver, names) {
  const { edited, places } = handOver;
  const named = grouped(places, (place) => place.path);
  const right = [...named.keys()].filter((path) => edited?.includes(path));
  const score = `${right.length} of ${counted(named.size, "file")} then edited`;
  const about = [when(handOver.at), MOMENTS[handOver.moment] ?? handOver.moment, `session ${handOver.session}`];
  const place = ([path, spots]) => {
    const lines = spots.map(({ start, end }) => (start === end ? start : `${start}-${end}`)).join(", ");
    const odds = percent(Math.max(...spots.map((spot) => spot.confidence)));
    const [kind, tip] = !edited ? ["open", ""] : right.includes(path) ? ["hit", "Edited"] : ["miss", "Not edited"];
    return fileItem(kind, tip, el("code", path, el("span.faint", `:${lines}`)), el("span.faint.number", odds));
  };
  const edit = (path) =>
    named.has(path) ? fileItem("hit", "Shown", el("code", path)) : fileItem("new", "Not shown", el("code", path));
  const edits = edited?.toSorted((one, other) => named.has(other) - named.has(one));
  const nothing = edited ? "Nothing." : "Not known until the session has been learned.";
  return el(
    "article.card.stack.hand-over",
    el(
      "header",
      el(
        "div.row",
        el("h3.task", handOver.task || "Task not known"),
        edited && named.size > 0 && el("span.chip.push", score),
      ),
      el("p.faint.small", about.join(" · ")),
    ),
    el(
      "div.columns.small",
      el(
        "div",
        el("h4", "Handed over"),
        toldIn(handOver, names).map((line) => el("p", prose(line))),
        el("ul.files", [...named].map(place)),
      ),
      el(
        "div",
        el("h4", "Then edited"),
        edits?.length ? paged("ul.files", edits, edit, LISTED_EDITS) : el("p.faint", nothing),
      ),
    ),
  );
}

function fileItem(kind, meaning, ...content) {
  const sign = { hit: "✓", miss: "✗", new: "+", open: "·" }[kind];
  const label = meaning ? { role: "img", "aria-label": meaning, title: meaning } : { "aria-hidden": true };
  return el(`li.${kind}`, el("span.sign", label, sign), content);
}

function recordItem(record) {
  const summary = [
    el("span.faint.number", day(record.at)),
    el("span.what", record.task, " ", record.source !== "history" && el("span.chip", record.source)),
    el("span.faint.number", counted(record.files.length, "file")),
  ];
  const files = () =>
    el(
      "div.behind.row",
      el(
        "ul",
        record.files.map((path) => el("li", el("code", path))),
      ),
      idOf(record),
    );
  return el("li", folded("details", summary, files));
}
