// The answer that a repository opens on: what memory knows, how often it was right, and what it may have saved.

const KNOWN = {
  workflows: "Workflows",
  families: "Families",
  routines: "Routines",
  pitfalls: "Pitfalls",
  habits: "Habits",
};

function answerHeader({ subject, point, memory }) {
  const moment = !point
    ? `Memory on ${when(DOCUMENT.at)}${subject.version ? `, at version ${subject.version}` : ""}.`
    : `${point.version ? `Version ${point.version}, made` : "A candidate, rejected"} on ${when(point.at)}.`;
  const records = counted(point ? point.records : subject.recordCount, "finished change");
  const knows = {
    lead: memory === ERASED ? "This version was erased." : `Learned from ${records}.`,
    rows: Object.entries(KNOWN).map(([key, name]) => [name, memory === ERASED ? "–" : figure(memory[key].length)]),
  };
  const toDate = point ? ", to date" : "";
  return [
    el("div", el("h1", subject.name), el("p.faint.small.moment", moment)),
    el(
      "div.answer",
      answerCard("knows", point ? "What it knew" : "What it knows", knows),
      answerCard("right", `How often it was right${toDate}`, subject.answer.right),
      answerCard("saved", `Turns it may have saved${toDate}`, subject.answer.saved),
    ),
  ];
}

function answerCard(id, title, { figure, lead, rows, remark }) {
  const row = ([name, value]) => el("div", el("dt", name), el("dd.number", value));
  return el(
    "article.card",
    { id },
    el("h2", title),
    figure && el("p.figure", figure),
    el("p.small", lead),
    rows.length > 0 && el("dl.small", rows.map(row)),
    remark && el("p.faint.remark", prose(remark)),
  );
}
