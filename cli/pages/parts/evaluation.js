// An evaluation: each setup against the baseline, with its intervals, and then every task's figures.

const COLUMNS = {
  dollars: (amount) => `$${amount.toFixed(4)}`,
  tokens: (count) => figure(Math.round(count)),
  seconds: figure,
  tool_calls: figure,
};

const labelOf = (measure) => capitalised(measure.replaceAll("_", " "));
const taskOf = (cell) => `${cell.suite}/${cell.task}`;

/** Success differs by points, and the others by a share of the baseline. */
function signed(change, measure) {
  const size = Math.abs(change * 100);
  return `${change < 0 ? "−" : "+"}${measure === "success" ? `${size.toFixed(0)} points` : `${size.toFixed(1)}%`}`;
}

/** All comparisons share one scale, from minus `reach` to plus `reach`. */
function comparisonChart({ setup, baseline, differences }, reach) {
  const xOf = (change) => across(0.5 + change / reach / 2);
  const tick = (change, anchor) =>
    svg("text", { x: xOf(change), y: "70%", "text-anchor": anchor }, change ? signed(change).replace(".0", "") : "0");
  const scale = svg("svg", { "aria-hidden": true }, tick(-reach, "start"), tick(0, "middle"), tick(reach, "end"));
  const head = [el("span"), scale, el("span.number", "Change"), el("span.number", "95% interval"), el("span")];
  const tasks = Math.max(...differences.map((difference) => difference.tasks));
  const rows = differences.map((difference) => differenceRow(difference, xOf, tasks));
  const about = `Over the ${counted(tasks, "task")} that ran under both.`;
  return chart(`${setup} against ${baseline}`, about, el("div", el("div.difference.scale", head), rows));
}

function differenceRow({ measure, tasks, change, interval, finding }, xOf, allTasks) {
  const better = measure === "success" ? "higher" : "lower";
  const tone = finding === better ? "good" : finding === "higher" || finding === "lower" ? "bad" : "faint";
  const drawn = svg(
    `svg.${tone}`,
    { "aria-hidden": true },
    svg("line.zero", { x1: "50%", x2: "50%", y1: 0, y2: "100%" }),
    interval && svg("line.interval", { x1: xOf(interval[0]), x2: xOf(interval[1]), y1: "50%", y2: "50%" }),
    change !== null && svg("circle", { cx: xOf(change), cy: "50%", r: 5 }),
  );
  const ends = interval
    ?.map((end) => signed(end, measure))
    .join(" to ")
    .replace(" points to", " to");
  return el(
    "div.difference",
    el("b", labelOf(measure), tasks < allTasks && el("span.faint.small", ` (${counted(tasks, "task")})`)),
    drawn,
    el("b.number", change === null ? "–" : signed(change, measure)),
    el("span.number.faint.small", ends ?? "–"),
    el(`span.small.${tone}`, finding),
  );
}

function comparisonsSection({ comparisons, fewestPairs, resamples }) {
  const differences = comparisons.flatMap((comparison) => comparison.differences);
  const changes = differences.flatMap(({ change, interval }) => [change ?? 0, ...(interval ?? [])]);
  const reach = roundedUp(Math.max(0.1, ...changes.map(Math.abs)));
  const about =
    `The dot is the change, and the band its middle 95% over ${figure(resamples)} resamples of the tasks. ` +
    "A band that touches the line shows no clear difference.";
  const few = `There are too few runs to tell: an interval needs ${fewestPairs} tasks that ran under both setups.`;
  return el(
    "section.stack",
    heading("Comparison", about),
    differences.some((difference) => !difference.interval) && el("p.notice", few),
    comparisons.map((comparison) => comparisonChart(comparison, reach)),
    !comparisons.length &&
      empty("Nothing to compare. That takes runs of two setups: `no-memory` or a `--baseline`, and another."),
  );
}

function tasksSection({ cells, comparisons }) {
  const baseline = comparisons[0]?.baseline;
  const severalSuites = new Set(cells.map((cell) => cell.suite)).size > 1;
  const topOf = (measure) => Math.max(...cells.map((cell) => cell.medians[measure] ?? 0)) || 1;
  const columns = Object.entries(COLUMNS).map(([measure, worded]) => ({ measure, worded, top: topOf(measure) }));
  const median = (cell, { measure, worded, top }) => {
    const value = cell.medians[measure];
    return el(
      "td.number",
      value === null ? "–" : [worded(value), meter(value / top, SERIES[+(cell.setup === baseline)])],
    );
  };
  const row = (cell, at, own) =>
    el(
      "tr",
      at === 0 && el("th", { scope: "rowgroup", rowspan: own.length }, severalSuites ? taskOf(cell) : cell.task),
      el("td", cell.setup),
      el(
        cell.passed < cell.attempts ? "td.number.bad" : "td.number",
        `${cell.passed} of ${cell.attempts}`,
        cell.errors > 0 && el("div.faint.small", `and ${counted(cell.errors, "error")}`),
      ),
      columns.map((column) => median(cell, column)),
    );
  const figures = ["Passed", ...Object.keys(COLUMNS).map(labelOf)].map((name) => el("th.number", name));
  const head = el("thead", el("tr", el("th", "Task"), el("th", "Setup"), figures));
  const table = el(
    "table",
    head,
    [...grouped(cells, taskOf).values()].map((own) => el("tbody", own.map(row))),
  );
  return el(
    "section.stack",
    heading("Tasks", "Medians over a task’s attempts, failed ones included."),
    el("div.card.scrolls", { tabindex: 0, role: "region", "aria-label": "Figures by task" }, table),
  );
}

function overview({ cells, warnings }) {
  const distinct = (of) => [...new Set(cells.map(of))];
  return el(
    "header.stack",
    el("h1", `Evaluation of ${distinct((cell) => cell.suite).join(", ")}`),
    tiles({
      Tasks: distinct(taskOf).length,
      Setups: distinct((cell) => cell.setup).length,
      Attempts: sum(cells.map((cell) => cell.attempts)),
      Passed: sum(cells.map((cell) => cell.passed)),
    }),
    warnings.map((warning) => el("p.notice", prose(warning))),
  );
}

refill(
  document.getElementById("page"),
  el(
    "main",
    [overview, comparisonsSection, tasksSection].map((part) => part(DOCUMENT)),
  ),
);
