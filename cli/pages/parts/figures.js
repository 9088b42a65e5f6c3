// The latest backtest, and what models have cost, as charts.

const MEASURES = {
  answered: "Tasks that were answered",
  precision: "Named files that were right",
  files: "Edited files that were named",
  f1: "F1 of those two",
  places: "Edits at the lines shown",
  created: "New files, by exact path",
};
const SESSION_SHARES = {
  failures: "Known failures, told beforehand",
  warnings: "The same, beforehand or at once",
  lint_rules: "Known lint rules, told beforehand",
  lookups: "Look-ups of a file that was named",
  hints: "Hinted files that were edited",
  omissions: "Files called missing that were edited",
  routines: "Routines that were followed",
  quiet: "Short prompts left in peace",
};
const REVIEW_SHARES = {
  catches: "A file left out was named",
  tests: "An edited test was suggested",
  alarms: "Alarms on whole commits",
};
const RIVALS = ["Memory", "Closest past run"];
const SPEND_DAYS = 30;

function backtestCharts({ commits, sessions }) {
  return el("div.columns", commits && commitCharts(commits), sessions && sessionCharts(sessions));
}

function scoreBars({ memory, baseline }) {
  const known = Object.entries(MEASURES).filter(([key]) => memory[key] !== null || baseline[key] !== null);
  return [bars(known.map(([key, label]) => [label, memory[key], baseline[key]])), legend(RIVALS)];
}

function commitCharts(replay) {
  const { calibration, periods, workflows } = replay;
  const chosen = replay.match ? ` that match \`${replay.match}\`` : "";
  const band = ({ least, most, stated, edited }) => [
    `${percent(least)} to ${percent(most)} (${counted(edited.of, "file")})`,
    edited.of ? edited.count / edited.of : null,
    stated,
  ];
  const ofWorkflow = ({ name, memory, baseline }) => [
    `${name} (${counted(memory.tasks, "task")})`,
    memory.f1,
    baseline.f1,
  ];
  return [
    chart("Commits", `${counted(replay.memory.tasks, "commit")}${chosen}, replayed as tasks.`, scoreBars(replay)),
    replay.review.alarms.of > 0 &&
      chart("Reviews", "The same commits, whole or with a part left out.", shareBars(REVIEW_SHARES, replay.review)),
    periods.length > 1 && chart("Over time", "F1 of the files, in runs of consecutive tasks.", periodLines(periods)),
    calibration.length > 0 &&
      chart("Stated odds", "Files by the confidence that they were offered with.", [
        bars(calibration.map(band)),
        legend(["Were edited", "Was stated"]),
      ]),
    workflows.length > 0 &&
      chart("By workflow", "F1 of the files, over the tasks that it was handed to.", [
        bars(workflows.map(ofWorkflow)),
        legend(RIVALS),
      ]),
  ];
}

function periodLines(periods) {
  const line = (rival, series) => {
    const scores = periods.map((period) => period[rival].f1);
    const point = (score, at) => {
      const tip = `${day(periods[at].at)}: ${percent(score)}`;
      return score !== null && dot(`circle.mark.${SERIES[series]}`, spread(at, scores.length), score, 3.5, tip);
    };
    return [trace(scores, SERIES[series]), scores.map(point)];
  };
  const frame = { label: "F1 over time", top: 1, worded: percent, ends: [day(periods[0].at), day(periods.at(-1).at)] };
  return [el("div", { "--height": "15rem" }, plot(frame, line("baseline", 1), line("memory", 0))), legend(RIVALS)];
}

/** A bar for each of the `labels` whose share has counted anything. */
function shareBars(labels, shares) {
  const row = ([key, label]) => [
    `${label} (${shares[key].count} of ${shares[key].of})`,
    shares[key].count / shares[key].of,
  ];
  const known = Object.entries(labels).filter(([key]) => shares[key].of);
  return known.length > 0 && bars(known.map(row));
}

function sessionCharts(replay) {
  const shares = shareBars(SESSION_SHARES, replay);
  const bound = "Failures, rules and look-ups are upper bounds: a recorded agent cannot act on what it is told.";
  return [
    chart("Prompts", `${counted(replay.sessions, "session")}, replayed through the hooks.`, scoreBars(replay)),
    shares && chart("During sessions", bound, shares),
  ];
}

/** `until` is the moment of the report. */
function spendCharts(calls, until) {
  const cost = (some) => sum(some.map((call) => call.dollars));
  const purposes = [...grouped(calls, (call) => call.purpose)].sort(([, one], [, other]) => cost(other) - cost(one));
  const rows = purposes.map(([purpose, own]) => [
    `${capitalised(purpose)} (${counted(own.length, "call")})`,
    cost(own),
  ]);
  const estimated = calls.filter((call) => call.estimated).length;
  const caveat = estimated ? ` For ${figure(estimated)} the cost is not known, and what was reserved is counted.` : "";

  const byDay = grouped(calls, (call) => day(call.at));
  const noon = new Date(until * 1000).setHours(12) / 1000; // so that a change of the clocks skips no day
  const days = Array.from({ length: SPEND_DAYS }, (_, at) => day(noon - (SPEND_DAYS - 1 - at) * 86_400));
  const costs = days.map((each) => cost(byDay.get(each) ?? []));
  const top = roundedUp(Math.max(...costs));
  const column = (amount, at) => {
    const box = { x: across((at + 0.15) / SPEND_DAYS), width: across(0.7 / SPEND_DAYS), rx: 2 };
    const height = { y: upward(amount / top), height: across(amount / top) };
    return amount > 0 && svg("rect.mark", box, height, svg("title", `${days[at]}: ${dollars(amount)}`));
  };
  const frame = { label: "Dollars by day", top, worded: dollars, ends: [days[0], days.at(-1)] };
  return el(
    "div.columns",
    chart("By day", `${dollars(sum(costs))} in the last ${SPEND_DAYS} days.`, plot(frame, costs.map(column))),
    chart(
      "By purpose",
      `${dollars(cost(calls))} in all, for ${counted(calls.length, "call")}.${caveat}`,
      bars(rows, { top: rows[0][1], worded: dollars }),
    ),
  );
}
