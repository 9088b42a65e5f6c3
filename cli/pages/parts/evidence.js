// What really happened: hand-overs and reviews beside the edits that followed, and the records.

const TOLD = {
  edit: "Edit",
  create: "Create",
  hint: "Hint",
  missing: "Missing",
  "less often": "Less often",
  generated: "Generated",
  read: "Read",
};
const SIGNS = {
  hit: ["✓", "Named, and then edited"],
  miss: ["✗", "Said to need an edit, and got none"],
  open: ["·", "Only mentioned, or not known yet"],
  new: ["+", "Edited, and never named"],
};
const LISTED_EDITS = 8; // beyond which those that were never named are folded

const classOf = (grade) => `grade-${grade.split(" ")[0]}`;

/** The total of each grade, as a bar and as buttons that list only those. */
function gradeTotals({ grades, given }, onGrade) {
  const some = grades.filter(([, count]) => count);
  const button = ([grade, count]) =>
    el(
      `button.small.${grade && classOf(grade)}`,
      {
        type: "button",
        "data-key": `grade ${grade}`,
        "aria-pressed": view.grade === grade,
        onclick: () => onGrade(grade),
      },
      `${figure(count)} ${grade || "in all"}`,
    );
  return el(
    "div.stack.totals.unsearched",
    el(
      "div.split",
      { "aria-hidden": true },
      some.map(([grade, count]) => el(`span.${classOf(grade)}`, { "--share": count })),
    ),
    el("div.row", [["", given.handOvers], ...some].map(button)),
    signLegend(Object.keys(SIGNS)),
  );
}

function signLegend(kinds) {
  const entry = (kind) => el(`li.${kind}`, el("span.sign", SIGNS[kind][0]), " ", SIGNS[kind][1]);
  return el("ul.row.signs.faint.unsearched", kinds.map(entry));
}

function handOverCard(handOver) {
  const { grade, claims, files, unnamed, told } = handOver;
  const key = `${handOver.session} ${handOver.at}`;
  const score =
    grade === "not known yet" ? counted(claims.of, "file") : `${claims.count} of ${counted(claims.of, "file")}`;
  const summary = [
    el("span.what.task", handOver.task || "Task not known yet"),
    grade && [el("span.faint.small.number", score), el(`span.chip.grade.${classOf(grade)}`, handOver.verdict)],
    !grade && el("span.faint.small.number", day(handOver.at)),
  ];
  const about = [
    `${when(handOver.at)}, ${handOver.moment}`,
    handOver.version && `version ${handOver.version}`,
    `session ${handOver.session}`,
  ];
  const named = (file) =>
    fileItem(
      file.mark,
      el("span.faint", TOLD[file.told]),
      el("code", file.path, file.lines && el("span.faint", `:${file.lines}`)),
      file.confidence !== null && el("span.faint.number", `${percent(file.confidence)} sure`),
    );
  const others = () =>
    el(
      "ul.files",
      unnamed.map((path) => fileItem("new", el("span.faint", "Not named"), el("code", path))),
    );
  const body = () =>
    el(
      "div.behind.stack",
      el("p.faint", about.filter(Boolean).join(" · ")),
      el("ul.files", files.map(named)),
      unnamed.length > LISTED_EDITS
        ? fold(`${key} others`, "details.fold", `${counted(unnamed.length, "other file")} edited`, others)
        : others(),
      told.map((line) => el("p", prose(line))),
      grade && handOver.editedNothing && el("p.faint", "The session edited nothing from then on."),
      grade === "not known yet" && el("p.faint", prose("`singularity learn` reads what came of it.")),
    );
  return el("li.hand-over", fold(key, "details", summary, body));
}

function fileItem(kind, ...content) {
  const [sign, meaning] = SIGNS[kind];
  return el(`li.${kind}`, el("span.sign", { role: "img", "aria-label": meaning, title: meaning }, sign), content);
}

function recordItem(record) {
  const summary = [
    el("span.what", record.task, " ", record.source !== "history" && el("span.chip", record.source)),
    el("span.faint.number", counted(record.files.length, "file")),
    el("span.faint.number", day(record.at)),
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
  return el("li", fold(record.id, "details", summary, files));
}
