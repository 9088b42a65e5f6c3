// Pitfalls, with how often they struck, and habits.

/** `most` is the number of sessions in which the commonest pitfall struck. */
function pitfallCard(pitfall, most) {
  const often = el("span.backing", el("span.number", `struck in ${counted(pitfall.sessions, "session")}`));
  return el(
    "article.card.stack.pitfall",
    el(
      "div.row",
      el("h3", el("code", pitfall.trigger)),
      el("span.push", filled(often, [], [meter(pitfall.sessions / most)])),
    ),
    el("code.error", pitfall.error),
    el("p", prose(pitfall.fix)),
    el(
      "div.row",
      el("span.chip", `${counted(pitfall.tokens, "token")} lost`),
      pitfall.common && el("span.chip.accent", "common"),
      pitfall.machine && el("span.chip.warm", "this machine"),
      idOf(pitfall),
    ),
    evidenceFold(pitfall.evidence, pitfall.sessions, "session"),
  );
}

function habitsCard(habits) {
  const line = (habit) => el("li", el("p", prose(habit.line)), idOf(habit));
  const group = ([title, members]) => el("div", el("h4", title), el("ul.entries", members.map(line)));
  return el("div.card.stack", [...grouped(habits, (habit) => habit.heading)].map(group));
}
