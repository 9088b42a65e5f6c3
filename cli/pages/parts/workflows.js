// Workflows: steps with their places, blanks, cues, the check, and the records behind each.

const LISTED_OPTIONAL = 3;

function workflowCard(workflow) {
  const { changes, members, noun } = workflow;
  const summary = [
    el("h3", withBlanks(workflow.name)),
    el("span.chip.accent", changes || !members ? counted(changes, noun) : `like ${figure(members)} in the tree`),
    el("span.chip", counted(workflow.steps.length, "step")),
    markOf(workflow),
    idOf(workflow),
  ];
  const body = () => el("div.body", procedureOf(workflow), factsOf(workflow));
  return fold(workflow.id, "details.card.workflow", el("div.row", summary), body);
}

function procedureOf(workflow) {
  const { check, changes, noun } = workflow;
  return el(
    "div.stack",
    workflow.practices.map((practice) => el("p", practice)),
    stepLists(workflow),
    check && checkBox(check),
    evidenceFold(workflow, changes, noun),
    actionsFor(workflow, { editable: true }),
  );
}

/** Many optional steps would bury the check, so those are folded. */
function stepLists({ id, steps }) {
  const [required, optional] = [true, false].map((wanted) => steps.filter((step) => step.required === wanted));
  if (optional.length <= LISTED_OPTIONAL || !required.length) return el("ol.steps", steps.map(stepItem));
  const title = [counted(optional.length, "optional step"), optional.map(markOf).find(Boolean)];
  const others = () => el("ol.steps", { "--before": required.length }, optional.map(stepItem));
  return [el("ol.steps", required.map(stepItem)), fold(`${id} optional`, "details.fold", title, others)];
}

function stepItem(step) {
  const condition = step.condition ? `if it involves “${step.condition}”` : "optional";
  const chips = [!step.required && el("span.chip", condition), " ", markOf(step)];
  const line = [
    el("span.what", el("b", capitalised(step.action)), " ", pathOf(step.path), " ", chips),
    step.of ? backing(step) : el("span.chip", "yours"),
  ];
  const behind = () =>
    el("div.behind.stack.unsearched", el("div.row", el("h4", "Taken by"), idOf(step)), recordList(step.evidence));
  return el(
    step.required ? "li" : "li.optional",
    fold(step.id, "details", line, behind),
    el(
      "ul.places",
      step.example && el("li", el("span", "The latest one is ", el("code", step.example))),
      step.command && el("li", el("span", "with ", el("code", withBlanks(step.command)))),
      step.places.map(placeItem),
    ),
  );
}

function placeItem(place) {
  const where = place.chain ? ["in ", el("code", withBlanks(place.chain))] : "at the top level";
  return el(
    "li",
    el("span", where, place.entry && `: ${place.entry}`),
    el("span.number", `${place.count} of ${place.of}`),
  );
}

function checkBox(check) {
  return el(
    "div.check",
    el("div.row", el("h4", "Check"), check.of > 0 && [el("span.push.faint.small", "passed in"), backing(check)]),
    check.commands.map((command) => el("div", el("code", withBlanks(command)))),
    check.rewrites.length > 0 && el("div.faint.small", "Rewrites ", el("code", withBlanks(check.rewrites.join(", ")))),
  );
}

function factsOf(workflow) {
  const fact = (title, items) => items.length > 0 && el("div", el("h4", title), items);
  const chips = (words) => words.map((word) => [el("span.chip", word), " "]);
  const cue = (each) =>
    fold(
      `${workflow.id} ${each.wording}`,
      "details.cue",
      [
        el("span.what", "“", withBlanks(each.wording), "”"),
        el("span.number.faint", each.of ? `right ${each.count} of ${each.of}` : "yours"),
      ],
      () =>
        el(
          "ul.behind.unsearched",
          each.evidence.toReversed().map((record) => el("li", record.task)),
        ),
    );
  const blank = (each) => el("div", el("var", `{${each.label}}`), " such as ", chips(each.earlier));
  const otherwise = workflow.words.length ? "None. It is picked by its words." : "None yet.";
  const uncued = workflow.members ? "None. It is picked by what a task says of its family." : otherwise;
  return el(
    "div.facts.stack.small",
    fact("Cues", workflow.cues.length ? workflow.cues.map(cue) : [el("p.faint.unsearched", uncued)]),
    fact("Words", workflow.cues.length ? [] : chips(workflow.words)),
    fact("Not with", chips(workflow.unless)),
    fact("Blanks", workflow.blanks.map(blank)),
    fact(
      "Revised",
      workflow.revisions.map((line) => el("p", line)),
    ),
  );
}
