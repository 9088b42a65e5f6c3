// What the tree shows: its families of like things, and its generated files.

const LISTED_MEMBERS = 5; // in a family's heading
const LISTED_GENERATED = 6; // beyond which a command's files are folded

function familyCard(family) {
  const { members, files, lists } = family;
  const [first] = lists;
  const title = files[0] ? pathOf(files[0]) : first ? pathOf(first.chain || first.path) : family.workflows[0].name;
  const some = members.slice(0, LISTED_MEMBERS).join(", ") + (members.length > LISTED_MEMBERS ? ", …" : "");
  const summary = [
    el("span.what.task", title, " ", el("span.faint.small", some)),
    el("span.chip.accent.number", counted(members.length, "member")),
  ];
  const part = (name, spec, items) => items.length > 0 && el("div", el("h4", name), el(spec, items));
  const list = (each) =>
    el(
      "li",
      el("span", pathOf(each.path), each.chain && el("span.faint", " in ", el("code", withBlanks(each.chain)))),
      el("span.faint.number.push", `${each.count} of ${each.of}`),
    );
  const link = (workflow) => el("button.small", { type: "button", onclick: () => reveal(workflow) }, workflow.name);
  const body = () =>
    el(
      "div.behind.stack",
      part(
        "Each has",
        "ul.entries",
        files.map((path) => el("li", pathOf(path))),
      ),
      part("They are listed in", "ul.entries", lists.map(list)),
      part(
        "Members",
        "p.members",
        members.map((member) => [el("span.chip", member), " "]),
      ),
      part("Workflows", "div.row", family.workflows.map(link)),
    );
  return el("li.family", fold(`${family.id} family`, "details", summary, body));
}

function generatedCard({ command, files }) {
  const sources = (file) => file.sources.length > 0 && el("span.faint", " from ", el("code", file.sources.join(", ")));
  const list = () =>
    el(
      "ul.entries.small",
      files.map((file) => el("li", el("span", pathOf(file.path), sources(file)))),
    );
  return el(
    "article.card.stack.generated",
    el("h3", command ? ["Run ", el("code", command)] : "No command is known"),
    files.length > LISTED_GENERATED
      ? fold(`generated ${command}`, "details.fold", counted(files.length, "file"), list)
      : list(),
  );
}
