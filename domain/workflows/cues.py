"""Cues: phrases from a workflow's tasks, each tried on every record in time order and kept if it seldom misfires."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from singularity.domain.recall.phrases import BREAK, NAME, NAME_BLANK, Tokens, values_fitting
from singularity.domain.spelling import blank
from singularity.domain.words import STOP_WORDS, squash
from singularity.domain.workflows.grouping import FEWEST_CHANGES, FOLLOWS, coverage
from singularity.domain.workflows.samples import TARGET, Sample
from singularity.domain.workflows.workflow import Blank, Cue

LONGEST_PHRASE = 4  # tokens
COMMON_ENOUGH = 0.12  # of a workflow's tasks have the phrase
PRECISE = 0.72  # the share of the workflow's files that the tasks with the phrase went on to change
DOUBT = 0.7  # misfires that are assumed, so that a few firings prove little
HALF_LIFE = 20  # firings
LATEST = 60  # firings
MOST_SELECTING, MOST_NAMING = 6, 3
WELL_TRIED = 100  # records; in a shorter history one word may only seem to be a cue


class CueFinder:
    def __init__(self, samples: Sequence[Sample]) -> None:
        self._samples = samples
        self._paths = {file.path for sample in samples for file in sample.record.files}
        self._having: dict[str, list[int]] = defaultdict(list)
        self._said = [[text for _, _, text in sample.tokens.runs()] for sample in samples]
        for at, sample in enumerate(samples):
            for word in set(sample.tokens.stems):
                self._having[word].append(at)

    def cues(self, members: Sequence[int], core: Collection[str], blanks: Sequence[Blank]) -> list[Cue]:
        """Those that select come first, the best of each kind first."""
        target = next((each for each in blanks if each.path), None)
        tasks = self._tasks(target)
        named = any(each.label == NAME for each in blanks)
        having: dict[str, list[int]] = defaultdict(list)
        wording = {}
        for position, at in enumerate(members):
            sample = self._samples[at]
            if at in tasks:
                tokens = self._blanked(at, tasks, target)
                for phrase, written in dict(
                    _phrases(tokens.blanked(sample.name, NAME_BLANK) if named and sample.name else tokens)
                ).items():
                    having[phrase].append(position)
                    wording[phrase] = written
        enough = max(FEWEST_CHANGES, COMMON_ENOUGH * len(members))
        tried = [
            self._replay(phrase, wording[phrase], positions, core, tasks, target)
            for phrase, positions in sorted(having.items())
            if len(positions) >= enough
        ]
        selecting = _covering([cue for cue in tried if cue.selects])
        naming = [cue for cue in tried if NAME_BLANK in cue.phrase and not cue.selects]
        naming.sort(key=lambda cue: -len(cue.evidence))
        return selecting + naming[:MOST_NAMING]

    def _tasks(self, target: Blank | None) -> Mapping[int, str]:
        """The records that the workflow could be picked for, each with the file name that it would be picked for."""
        if target is None:
            return dict.fromkeys(range(len(self._samples)), "")
        values = values_fitting(target.path, self._paths)
        found = (
            (at, next((values[text] for text in said if text in values), "")) for at, said in enumerate(self._said)
        )
        return {at: value for at, value in found if value}

    def _blanked(self, at: int, tasks: Mapping[int, str], target: Blank | None) -> Tokens:
        tokens = self._samples[at].tokens
        return tokens.blanked(tasks[at], blank(target.label)) if target else tokens

    def _replay(
        self,
        phrase: str,
        wording: str,
        positions: list[int],
        core: Collection[str],
        tasks: Mapping[int, str],
        target: Blank | None,
    ) -> Cue:
        literal = [self._having[word] for word in phrase.split() if not word.startswith("{")]
        outcomes: list[float] = []
        for at in reversed(min(literal, key=len, default=list(tasks))):
            if at in tasks and self._blanked(at, tasks, target).match(phrase):
                sample = self._samples[at]
                same = not target or squash(sample.target) == squash(tasks[at])
                outcomes.append(coverage([key for key in sample.files if same or TARGET not in key], core))
                if len(outcomes) == LATEST:
                    break
        weights = [0.5 ** (age / HALF_LIFE) for age in range(len(outcomes))]
        precision = sum(weight * share for weight, share in zip(weights, outcomes, strict=True)) / (
            sum(weights) + DOUBT
        )
        right = sum(share >= FOLLOWS for share in outcomes)
        return Cue(
            phrase=phrase,
            wording=wording,
            selects=precision >= PRECISE and self._is_telling(phrase),
            right=right,
            wrong=len(outcomes) - right,
            precision=round(precision, 2),
            evidence=tuple(positions),
        )

    def _is_telling(self, phrase: str) -> bool:
        """A young history may hold only one kind of "add", or of "exporter". Neither word alone says what is asked."""
        words = [word for word in phrase.split() if word != NAME_BLANK and word not in STOP_WORDS]
        return len(words) > 1 or (len(self._samples) >= WELL_TRIED and NAME_BLANK not in phrase)


def _phrases(tokens: Tokens) -> Iterator[tuple[str, str]]:
    for start in range(len(tokens.stems)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(tokens.stems)) + 1):
            stems, written = tokens.stems[start:end], [word.lower() for word in tokens.written[start:end]]
            if stems[-1] == BREAK or stems.count(NAME_BLANK) > 1:
                break
            if any(word not in STOP_WORDS and word != NAME_BLANK for word in written) and written[-1] not in STOP_WORDS:
                yield " ".join(stems), " ".join(written)


def _covering(cues: list[Cue]) -> list[Cue]:
    """The few that between them fire on most tasks, without one that another already implies."""
    kept: list[Cue] = []
    covered: set[int] = set()
    for cue in sorted(cues, key=lambda cue: (-cue.precision * len(cue.evidence), -len(cue.phrase))):
        if len(kept) < MOST_SELECTING and set(cue.evidence) - covered:
            kept.append(cue)
            covered.update(cue.evidence)
    return kept
