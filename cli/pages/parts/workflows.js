// Workflows: steps with their places, blanks, cues, the check, and the records behind each.

const LISTED_EVIDENCE = 8;

/** The id that `why`, `retire` and `show` take. */
function idOf(item) {
  return el("code.faint.push.id", item.id);
}

function withBlanks(text) {
  return text.split(/(\{[a-z]+(?::[a-z]+)?\})/).map((part, at) => (at % 2 ? el("var", part) : part));
}

function workflowCard(workflow, open) {
  const summary = [
    el("h3", withBlanks(workflow.name)),
    el("span.chip.accent", counted(workflow.changes, workflow.noun)),
    el("span.chip", counted(workflow.steps.length, "step")),
    idOf(workflow),
  ];
  const body = () => el("div.body", procedureOf(workflow), factsOf(workflow));
  return filled(folded("details.card.workflow", el("div.row", summary), body, open), [], [{ "data-id": workflow.id }]);
}

function procedureOf(workflow) {
  const { check, evidence, changes, noun } = workflow;
  return el(
    "div.stack",
    workflow.practices.map((practice) => el("p", practice)),
    el("ol.steps", workflow.steps.map(stepItem)),
    check && checkBox(check),
    evidenceFold(evidence, changes, noun),
  );
}

function stepItem(step) {
  const condition = step.condition ? `if it involves “${step.condition}”` : "optional";
  const line = [
    el("span.what", el("b", capitalised(step.action)), " ", el("code", withBlanks(step.path)), " "),
    backing(step),
  ];
  if (!step.required) line[0].append(el("span.chip", condition));
  const behind = () =>
    el("div.behind.stack", el("div.row", el("h4", "Taken by"), idOf(step)), recordList(step.evidence));
  return el(
    step.required ? "li" : "li.optional",
    folded("details", line, behind),
    el(
      "ul.places",
      step.example && el("li", el("span", "The latest one is ", el("code", step.example))),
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
    el("div.row", el("h4", "Check"), el("span.push.faint.small", "passed in"), backing(check)),
    check.commands.map((command) => el("div", el("code", withBlanks(command)))),
    check.rewrites.length > 0 && el("div.faint.small", "Rewrites ", el("code", withBlanks(check.rewrites.join(", ")))),
  );
}

function factsOf(workflow) {
  const fact = (title, items) => items.length > 0 && el("div", el("h4", title), items);
  const chips = (words) => words.map((word) => [el("span.chip", word), " "]);
  const cue = (each) =>
    folded(
      "details.cue",
      [
        el("span.what", "“", withBlanks(each.wording), "”"),
        el("span.number.faint", `right ${each.count} of ${each.of}`),
      ],
      () =>
        el(
          "ul.behind",
          each.evidence.toReversed().map((record) => el("li", record.task)),
        ),
    );
  const blank = (each) => el("div", el("var", `{${each.label}}`), " such as ", chips(each.earlier));
  const otherwise = workflow.words.length ? "None. It is picked by its words." : "None yet.";
  const uncued = workflow.members ? `None. It is picked by all that a task says of its ${workflow.members} members.` : otherwise;
  return el(
    "div.facts.stack.small",
    fact("Cues", workflow.cues.length ? workflow.cues.map(cue) : [el("p.faint", uncued)]),
    fact("Words", workflow.cues.length ? [] : chips(workflow.words)),
    fact("Not with", chips(workflow.unless)),
    fact("Blanks", workflow.blanks.map(blank)),
    fact(
      "Revised",
      workflow.revisions.map((line) => el("p", line)),
    ),
  );
}

/** Memory keeps only the latest evidence of all that it has counted. */
function evidenceFold(records, total, noun) {
  const some = records.length < total ? `${figure(records.length)} of ` : "";
  const title = `Evidence: ${some}${counted(total, noun)}`;
  return folded("details.fold", title, () => el("div.behind.stack", recordList(records)));
}

/** Newest first. A session has the same shape as a record. */
function recordList(records) {
  const row = (each) => el("li", el("span.faint.number", day(each.at)), el("span.task", each.task), idOf(each));
  if (!records.length) return el("p.faint", "None of today’s records.");
  return paged("ul.entries", records.toReversed(), row, LISTED_EVIDENCE);
}
