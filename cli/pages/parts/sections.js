// The report's sections, in order.
//
// Each is given a view: the `subject`, the `memory` at the chosen point, the filter's `words`, and the page's actions.
// One with `items` is filtered, and drawn from those that are left. One with `ofMemory` follows the timeline.

const OPEN_MATCHES = 3; // so few workflows are left by the filter that all are shown open
const LISTED_HAND_OVERS = 5;
const LISTED_RECORDS = 15;

const SECTIONS = [
  {
    id: "timeline",
    title: "Timeline",
    about: "Learning proposes a candidate. The gate replays it, and accepts it as the next version or rejects it.",
    none: "No version yet. `singularity learn --history` makes the first.",
    items: ({ subject }) => subject.timeline,
    draw: (points, { timeline, words }) => pointList(points, timeline.choose, words.length > 0),
  },
  {
    id: "workflows",
    title: "Workflows",
    about: "A procedure for each kind of change that recurs. Open a step or a cue to see the changes behind it.",
    none: "No workflow: it takes three changes of one kind. Tasks still get leads.",
    ofMemory: true,
    items: ({ memory }) => memory.workflows,
    draw: (workflows, { words, opened }) =>
      workflows.map((each) =>
        workflowCard(each, words.length ? workflows.length <= OPEN_MATCHES : opened.has(each.id)),
      ),
  },
  {
    id: "graph",
    title: "Graph",
    about: "Where one workflow leads to another: for the same name, or soon after (dashed).",
    none: "No workflow has been seen to lead to another.",
    ofMemory: true,
    items: ({ memory }) => edgesAmong(memory.workflows, memory.workflows),
    filter: (_, { memory, words }) => edgesAmong(memory.workflows, matching(memory.workflows, words)),
    draw: (edges, { reveal }) => graphCard(edges, reveal),
  },
  {
    id: "pitfalls",
    title: "Pitfalls",
    about: "Mistakes that sessions made, and the fix that worked. The costliest come first.",
    none: "No pitfall. They are learned from sessions: `singularity learn --past` reads earlier ones.",
    ofMemory: true,
    items: ({ memory }) => memory.pitfalls,
    draw: (pitfalls, { memory }) => {
      const most = Math.max(...memory.pitfalls.map((pitfall) => pitfall.sessions));
      return pitfalls.map((pitfall) => pitfallCard(pitfall, most));
    },
  },
  {
    id: "habits",
    title: "Habits",
    about: "What holds for nearly any change here.",
    none: "No habit. They are learned from sessions, and `singularity remember` adds a line of your own.",
    ofMemory: true,
    items: ({ memory }) => memory.habits,
    draw: habitsCard,
  },
  {
    id: "hand-overs",
    title: "Hand-overs",
    about:
      "What agents were told lately, beside what they edited from then on. Only places in existing files are marked.",
    none: "None yet. After `singularity setup`, they appear here once their sessions have been learned.",
    items: ({ subject }) => subject.handOvers,
    draw: (handOvers, { names }) =>
      paged("div.stack", handOvers, (each) => handOverCard(each, names), LISTED_HAND_OVERS),
  },
  {
    id: "backtest",
    title: "Backtest",
    about: "What memory would have said about recent work, knowing only what came before it.",
    none: "None yet. Run `singularity backtest`, and then make this report again.",
    figures: ({ subject: { backtest } }) =>
      (backtest?.commits || backtest?.sessions) && [
        backtestCharts(backtest),
        el("p.faint.small", `Run ${when(backtest.at)}, at commit ${backtest.head.slice(0, 8)}.`),
      ],
  },
  {
    id: "spend",
    title: "Spend",
    about: "Memory’s own calls of a model for this repository.",
    none: "Nothing. Learning and recall need no model.",
    figures: ({ subject }) => subject.calls.length > 0 && spendCharts(subject.calls, DOCUMENT.at),
  },
  {
    id: "records",
    title: "Records",
    about: "The finished changes that memory learns from, newest first.",
    none: "None yet. `singularity learn --history` reads them from the commits.",
    items: ({ subject }) => subject.records,
    draw: (records) =>
      el("div.card.stack", paged("ul.records.small", records.toReversed(), recordItem, LISTED_RECORDS)),
  },
];
