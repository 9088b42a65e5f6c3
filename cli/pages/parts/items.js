// What the items of memory have in common: an id, the commands that take it, marks, and evidence.

const LISTED_EVIDENCE = 8;

function idOf(item) {
  return el("span.faint.push.id", el("span.unsearched", "id "), el("code", item.id));
}

function withBlanks(text) {
  return text.split(new RegExp(`(${BLANK.source})`)).map((part, at) => (at % 2 ? el("var", part) : part));
}

/** A path. The filter takes one with blanks or stars for all that fit it. */
function pathOf(path) {
  return el(/[{*]/.test(path) ? "code.template" : "code", withBlanks(path));
}

/** Says what the chosen version did to the item or, in the present, that the user has edited it. */
function markOf(item) {
  const mark = view.point ? view.marks.get(item.id) : view.subject.edited.includes(item.id) && "edited by you";
  return mark && el("span.chip.warm.unsearched.changed", mark === "added" ? "new" : mark);
}

/** Commands to copy, by what they do. One click selects a whole command. */
function commandList(commands) {
  const row = ([does, command]) => el("div", el("dt", does), el("dd", el("code", `singularity ${command}`)));
  return el("dl.commands.unsearched", Object.entries(commands).map(row));
}

/** An item of the past cannot be changed, so it has none. */
function actionsFor(item, { editable = false } = {}) {
  const edit = editable ? { Edit: `workflows edit ${item.id}` } : {};
  return !view.point && commandList({ ...edit, Retire: `retire ${item.id}` });
}

/** Memory keeps only the latest evidence of all that it has counted. */
function evidenceFold(item, total, noun) {
  const some = item.evidence.length < total ? `${figure(item.evidence.length)} of ` : "";
  const title = `Evidence: ${some}${counted(total, noun)}`;
  const body = () => el("div.behind.stack", recordList(item.evidence));
  return total > 0 && fold(`${item.id} evidence`, "details.fold.unsearched", title, body);
}

/** Newest first. A session has the same shape as a record. */
function recordList(records) {
  const row = (each) => el("li", el("span.faint.number", day(each.at)), el("span.task", each.task), idOf(each));
  if (!records.length) return el("p.faint", "None of today’s records.");
  return paged("ul.entries", records.toReversed(), row, LISTED_EVIDENCE);
}
