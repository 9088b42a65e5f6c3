// Charts. Where there are two series, the first is memory's and the second is what it is held against.

const SERIES = ["", "other"];
const ROUND_STEPS = [1, 1.5, 2, 3, 4, 5, 6, 8, 10];

const across = (share) => `${(share * 100).toFixed(3)}%`;
const upward = (share) => across(1 - share);
const spread = (index, count) => (count > 1 ? index / (count - 1) : 0.5);

/** The least round number that is no less. */
function roundedUp(number) {
  const unit = 10 ** Math.floor(Math.log10(number || 1));
  return unit * (ROUND_STEPS.find((step) => step * unit >= number) ?? 10);
}

function meter(share, series = "") {
  return el(`span.meter.${series}`, { "--share": Math.min(share, 1), "aria-hidden": true });
}

/** "9 of 10", with its bar. */
function backing({ count, of }) {
  return el("span.backing", el("span.number", `${count} of ${of}`), meter(of ? count / of : 0));
}

function chart(title, about, ...content) {
  return el("figure.card.stack", el("figcaption", el("h3", title), el("p.faint.small", prose(about))), content);
}

function legend(names) {
  return el(
    "ul.legend.row",
    names.map((name, series) => el(`li.${SERIES[series]}`, name)),
  );
}

/** Each row is a label and a value for each series. A value may be null. */
function bars(rows, { top = 1, worded = percent } = {}) {
  const bar = (value, series) => [
    meter((value ?? 0) / (top || 1), SERIES[series]),
    el(series ? "span.number.faint" : "span.number", value === null ? "–" : worded(value)),
  ];
  return el(
    "dl.bars",
    rows.map(([label, ...values]) => [el("dt", label), el("dd", values.map(bar))]),
  );
}

/** The frame of a chart over time: rules up to `top`, and a label at either end. */
function plot({ label, top, worded, ends: [first, last] }, ...marks) {
  const rule = (share) => [
    svg("line.rule", { x1: 0, x2: "100%", y1: upward(share), y2: upward(share) }),
    svg("text", { x: -10, y: upward(share), dy: "0.32em", "text-anchor": "end" }, worded(top * share)),
  ];
  const end = (text, x, anchor) => svg("text", { x, y: "100%", dy: "1.7em", "text-anchor": anchor }, text);
  const frame = [[0, 0.5, 1].map(rule), end(first, 0, "start"), last !== first && end(last, "100%", "end")];
  return el("div.plot", svg("svg", { role: "img", "aria-label": label }, frame, marks));
}

/** A line through points from 0 to 1, which breaks where a height is null. */
function trace(heights, series = "") {
  const pieces = heights.map((height, at) =>
    height === null
      ? ""
      : `${(heights[at - 1] ?? null) === null ? "M" : "L"}${spread(at, heights.length)},${1 - height}`,
  );
  const stretched = { viewBox: "0 0 1 1", preserveAspectRatio: "none" };
  return svg("svg", stretched, svg(`path.trace.${series}`, { d: pieces.join("") }));
}

function dot(spec, x, height, radius, tip) {
  return svg(spec, { cx: across(x), cy: upward(height), r: radius }, tip && svg("title", tip));
}
