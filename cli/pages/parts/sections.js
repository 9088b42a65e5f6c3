// The report's sections, in order.
//
// One with `items` is filtered by the text of each item's `card`. `draw` gets those that are left, and what makes
// their cards. One with `ofMemory` follows the timeline. `none` says what to do where a section has nothing.

const LISTED_ROWS = 10;

const rows = (items, card) => el("div.card.stack", paged("ul.rows", items, card, LISTED_ROWS));
const latest = (listed, given) =>
  listed.length < given && el("p.faint.small", `The latest ${listed.length} of ${figure(given)} are listed.`);

const SECTIONS = [
  {
    id: "hand-overs",
    group: "How it did",
    title: "Hand-overs",
    about:
      "Each time that memory told an agent which files to change. It was right if the session then changed them all.",
    none: "After `singularity setup`, they appear once their sessions have been learned.",
    items: ({ subject }) => subject.handOvers,
    card: handOverCard,
    draw: (handOvers, card, { subject, grade }) => {
      const listed = handOvers.filter((each) => !grade || each.grade === grade);
      return [
        gradeTotals(subject, showGrade),
        listed.length > 0 ? rows(listed, card) : empty(`None of those listed is “${grade}”.`),
        latest(subject.handOvers, subject.given.handOvers),
      ];
    },
  },
  {
    id: "reviews",
    group: "How it did",
    title: "Reviews",
    about: "Each time that memory told an agent what its change still lacked.",
    none: "No session has been told that its change lacked a file. `singularity review` checks yours.",
    items: ({ subject }) => subject.reviews,
    card: handOverCard,
    draw: (reviews, card, { subject: { mended, given, reviews: all } }) => [
      mended.of > 0 &&
        el("p.small", `${mended.count} of ${counted(mended.of, "file")} said to be missing then got an edit.`),
      rows(reviews, card),
      latest(all, given.reviews),
    ],
  },
  {
    id: "timeline",
    group: "What it knows",
    title: "Timeline",
    about: "Each round of learning proposes a version, which is tried on recent changes and then accepted or rejected.",
    none: "`singularity learn --history` makes the first version.",
    items: ({ subject }) => subject.timeline,
    card: pointItem,
    draw: (points, card, { words }) => pointList(points, card, words.length > 0),
  },
  {
    id: "workflows",
    group: "What it knows",
    title: "Workflows",
    about: "A procedure for each kind of change. Counts are of earlier changes, or of the members of its family.",
    none: "One takes a family, or three changes of one kind. Tasks still get likely files.",
    ofMemory: true,
    items: ({ memory }) => memory.workflows,
    card: workflowCard,
  },
  {
    id: "graph",
    group: "What it knows",
    title: "Graph",
    about: "Where one workflow leads to another: for the same name, or soon after (dashed).",
    none: "No workflow has been seen to lead to another.",
    ofMemory: true,
    items: ({ memory, words }) => edgesAmong(memory.workflows, matching(memory.workflows, workflowCard, words)),
    draw: (edges) => graphCard(edges, reveal),
  },
  {
    id: "families",
    group: "What it knows",
    title: "Families",
    about: "Like things in the tree. A task that adds one is given the nearest member as its example.",
    none: "No set of like files or entries has been found in the tree.",
    ofMemory: true,
    items: ({ memory }) => memory.families,
    card: familyCard,
    draw: rows,
  },
  {
    id: "routines",
    group: "What it knows",
    title: "Routines",
    about: "The commands that answer one kind of request here, in order.",
    none: "They are learned from sessions, and `singularity workflows add` writes one of your own.",
    ofMemory: true,
    items: ({ memory }) => memory.routines,
    card: routineCard,
  },
  {
    id: "pitfalls",
    group: "What it knows",
    title: "Pitfalls",
    about: "Mistakes that sessions made, and the fix that worked. The costliest come first.",
    none: "They are learned from sessions: `singularity learn --past` reads earlier ones.",
    ofMemory: true,
    items: ({ memory }) => memory.pitfalls,
    card: pitfallCard,
  },
  {
    id: "habits",
    group: "What it knows",
    title: "Habits",
    about: "What holds for nearly any change here.",
    none: "They are learned from sessions, and `singularity remember` adds a line of your own.",
    ofMemory: true,
    items: ({ memory }) => memory.habits,
    card: habitItem,
    draw: habitsCard,
  },
  {
    id: "generated",
    group: "What it knows",
    title: "Generated files",
    about: "Agents are told to run the command, and not to edit these. The list is today’s, at any version.",
    none: "None is known in the tree.",
    items: ({ subject }) => subject.generated,
    card: generatedCard,
  },
  {
    id: "retired",
    group: "What it knows",
    title: "Retired",
    about: "What you have stopped memory from using. No learning brings it back.",
    none: "`singularity retire ID` stops memory from using an item.",
    items: ({ subject }) => subject.retired,
    card: retiredCard,
  },
  {
    id: "backtest",
    group: "Evidence",
    title: "Backtest",
    about: "What memory would have said about recent work, knowing only what came before it.",
    none: "Run `singularity backtest`, and then make this report again.",
    figures: ({ subject: { backtest } }) =>
      (backtest?.commits || backtest?.sessions) && [
        backtestCharts(backtest),
        el("p.faint.small", `Run ${when(backtest.at)}, at commit ${backtest.head.slice(0, 8)}.`),
      ],
  },
  {
    id: "notes",
    group: "Evidence",
    title: "Notes given",
    about: "The other times that memory spoke: checks, pitfalls, routines and habits, with no file to change.",
    none: "Memory has given no session a check, a pitfall or a routine on its own.",
    items: ({ subject }) => subject.notes,
    card: handOverCard,
    draw: (notes, card, { subject }) => [rows(notes, card), latest(subject.notes, subject.given.notes)],
  },
  {
    id: "records",
    group: "Evidence",
    title: "Records",
    about: "The finished changes that memory learns from, newest first.",
    none: "`singularity learn --history` reads them from the commits.",
    items: ({ subject }) => subject.records,
    card: recordItem,
    draw: rows,
  },
  {
    id: "spend",
    group: "Evidence",
    title: "Spend",
    about: "Memory’s own calls of a model for this repository.",
    none: "Nothing. Learning and recall need no model.",
    figures: ({ subject }) => subject.calls.length > 0 && spendCharts(subject.calls, DOCUMENT.at),
  },
];
