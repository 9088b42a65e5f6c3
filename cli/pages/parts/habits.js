// Routines, pitfalls with how often they struck, habits, and what the user has retired.

function routineCard(routine) {
  const cues = routine.cues.map((cue) => `“${cue}”`).join(", ");
  const edit = routine.folder && `After an edit in ${routine.folder}`;
  return el(
    "article.card.stack.routine",
    el(
      "div.row",
      el("h3", routine.name || cues || edit || "At its first command, or a wrong turn"),
      el("span.chip", `from ${routine.source}`),
      (view.point || routine.source !== "you") && markOf(routine),
      idOf(routine),
    ),
    routine.name && cues && el("p.faint.small", `When a request says ${cues}`),
    (routine.name || cues) && edit && el("p.faint.small", edit),
    el(
      "ol.steps",
      routine.steps.map((step) => el("li", el("code", withBlanks(step)))),
    ),
    evidenceFold(routine, routine.sessions, "session"),
    actionsFor(routine, { editable: true }),
  );
}

function pitfallCard(pitfall) {
  const use = !view.point && view.subject.pitfallUses.find((each) => each.id === pitfall.id);
  return el(
    "article.card.stack.pitfall",
    el(
      "div.row",
      el("h3", el("code", pitfall.trigger)),
      el("span.chip.accent", `struck in ${counted(pitfall.sessions, "session")}`),
      el("span.chip", `${counted(pitfall.tokens, "token")} lost`),
      pitfall.common && el("span.chip", "common"),
      pitfall.machine && el("span.chip", "this machine"),
      markOf(pitfall),
      idOf(pitfall),
    ),
    el("code.error", pitfall.error),
    el("p", el("b", "Fix: "), prose(pitfall.fix)),
    use && el("p.faint.small.unsearched", use.line),
    evidenceFold(pitfall, pitfall.sessions, "session"),
    actionsFor(pitfall),
  );
}

function habitItem(habit) {
  return el("li", el("p", prose(habit.line), " ", markOf(habit)), idOf(habit));
}

function habitsCard(habits, makeItem) {
  const group = ([title, members]) => el("div", el("h4", title), el("ul.entries", members.map(makeItem)));
  return el("div.card.stack", [...grouped(habits, (habit) => habit.heading)].map(group), actionsFor({ id: "ID" }));
}

function retiredCard(item) {
  return el(
    "article.card.stack.retired",
    el("div.row", el("p", prose(item.line)), el("span.chip", `retired ${day(item.at)}`), idOf(item)),
    commandList({ "Use it again": `retire ${item.id} --undo` }),
  );
}
