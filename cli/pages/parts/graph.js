// The graph of edges, as an arc diagram: the workflows in a column, and each edge an arrow beside them.
// Unlike a free layout it never overlaps a name, whatever cycles there are, and it fits a narrow screen.

const NODE_PITCH = 56; // pixels from one workflow to the next
const NODE_HEIGHT = 42;
const ARC_REACH = 135; // of the widest arc's control points
const ARROW = "M0,0 l9,-4.5 v9 z";
const EDGE_KINDS = { "same name": "for the same name", "soon after": "soon after" };

/** Those between workflows of this memory that touch one of the `shown`. */
function edgesAmong(workflows, shown) {
  const byId = new Map(workflows.map((workflow) => [workflow.id, workflow]));
  const edges = workflows.flatMap((from) => from.edges.map((edge) => ({ ...edge, from, to: byId.get(edge.to) })));
  return edges.filter(({ from, to }) => to && (shown.includes(from) || shown.includes(to)));
}

/** Depth first from those that nothing leads to, so that arrows are short and mostly point down. */
function inFlowOrder(edges) {
  const order = new Set();
  const visit = (node) => {
    if (order.has(node)) return;
    order.add(node);
    edges.filter((edge) => edge.from === node).forEach((edge) => visit(edge.to));
  };
  const sources = edges.map((edge) => edge.from);
  [...sources.filter((node) => !edges.some((edge) => edge.to === node)), ...sources].forEach(visit);
  return [...order];
}

function graphCard(edges, onNode) {
  const nodes = inFlowOrder(edges);
  const node = (workflow) =>
    el("button.node", { type: "button", title: workflow.name, onclick: () => onNode(workflow) }, workflow.name);
  const drawing = el(
    "div.graph",
    { "--pitch": `${NODE_PITCH}px`, "--node": `${NODE_HEIGHT}px`, "--nodes": nodes.length },
    el("div", nodes.map(node)),
    svg(
      "svg",
      { "aria-hidden": true },
      edges.map((edge) => arc(edge, nodes)),
    ),
  );
  const sentence = (edge) =>
    el(
      "li",
      el("div", el("p", `${edge.from.name} → ${edge.to.name}`), el("p.faint", EDGE_KINDS[edge.when])),
      backing(edge),
    );
  return el("div.card.columns", drawing, el("ul.edges.small", edges.map(sentence)));
}

/** It leaves below the middle of its workflow and arrives above it, so that two opposite arrows stay apart. */
function arc(edge, nodes) {
  const [from, to] = [edge.from, edge.to].map((each) => nodes.indexOf(each));
  const [start, end] = [(from + 0.5) * NODE_PITCH + 8, (to + 0.5) * NODE_PITCH - 8];
  const reach = ARC_REACH * (1 - 0.62 ** Math.abs(to - from)) + (to < from ? 20 : 0);
  const curve = { d: `M2,${start} C${reach},${start} ${reach},${end} 10,${end}` };
  return svg(
    edge.when === "same name" ? "g.edge" : "g.edge.loose",
    svg("title", `${edge.count} of ${edge.of}, ${EDGE_KINDS[edge.when]}`),
    svg("path", curve, { "stroke-width": 1 + (2 * edge.count) / edge.of }),
    svg("path.arrow", { d: ARROW, transform: `translate(2 ${end})` }),
  );
}
