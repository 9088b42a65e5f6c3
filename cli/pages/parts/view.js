// What the reader is looking at. It is kept in the address, so that a reload or a bookmark shows the same.

const view = {
  subject: null,
  point: null, // of the timeline; null for the present
  memory: null, // at that point
  marks: new Map(), // by id, what that point added or changed
  filter: "",
  words: [], // of the filter
  grade: "", // of the hand-overs that are listed; "" for all
  opened: new Set(), // the keys of the folds that the reader has opened
};

/** Returns the view that the address names. What this report does not have is passed over. */
function viewInAddress(subjects) {
  const given = new URLSearchParams(location.hash.slice(1));
  const subject = subjects.find((each) => each.id === given.get("repo")) ?? subjects[0];
  return {
    subject,
    point: subject.timeline.findLast((each) => each.id === given.get("at")) ?? null,
    filter: given.get("filter") ?? "",
    grade: subject.grades.find(([grade]) => grade === given.get("grade"))?.[0] ?? "",
    opened: new Set(history.state?.opened),
  };
}

function keepView() {
  const { subject, point, filter, grade, opened } = view;
  const parts = Object.entries({ repo: subject.id, at: point?.id, filter, grade }).filter(([, value]) => value);
  history.replaceState({ opened: [...opened] }, "", `#${new URLSearchParams(parts)}`);
}

/** A disclosure whose body is made when it is first needed. `key` names it, so that it stays open when redrawn. */
function fold(key, spec, summary, makeBody) {
  const onclick = () => {
    view.opened[details.open ? "delete" : "add"](key);
    keepView();
  };
  const details = el(spec, el("summary", { "data-key": key, onclick }, summary));
  details.fill = () => details.children.length === 1 && filled(details, [], [makeBody()]);
  details.addEventListener("toggle", () => details.open && details.fill());
  details.open = view.opened.has(key);
  if (details.open) details.fill();
  return details;
}

/** Runs `redraw`. If that takes the focus away, it goes to the same fold, or else to a control that is in sight. */
function keepingFocus(root, redraw) {
  const focused = document.activeElement;
  redraw();
  if (focused.isConnected && focused.checkVisibility()) return;
  const controls = [...root.querySelectorAll("summary, input, button")].filter((each) => each.checkVisibility());
  const same = focused.dataset.key && controls.find((each) => each.dataset.key === focused.dataset.key);
  const top = document.querySelector(".bar").getBoundingClientRect().bottom;
  const inSight = controls.filter((each) => {
    const box = each.getBoundingClientRect();
    return box.top >= top && box.bottom <= innerHeight;
  });
  (same || inSight.find((each) => each.matches("input")) || inSight[0] || document.getElementById("filter")).focus();
}
