"""Groups, the internal split and the overlap guard (paper, section 4 and appendix A)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from agrijev.hub_datasets.declaration import ANNOTATION, View
from agrijev.hub_datasets.grouping import Pair, group_leaders, near_duplicates
from agrijev.hub_datasets.mentions import assertions
from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.text import digest, key, shuffled

TYPING = View("typing", 3_578, 877)
ASSERTION = View("assertion", 7_156, 877)
EVENT = View("event", 1_306, 638)
BIO = View("bio", 1_173, 251)
TRAINING = View("training", 41_724, split="train")

UNSPLIT = ""  # The split of a row whose group is to decide it.
OWN_SPLIT = "our own split, as the paper's is not published"
VALIDATION_RECORDS = 600


def partition(rows: Sequence[Row]) -> list[Row]:
    """Give every row its group and split, and drop what would leak. The rows keep their number and order."""
    pairs = near_duplicates(key(row.context) for row in rows if not row.dropped)
    leaders = group_leaders((key(row.context) for row in rows if row.split == UNSPLIT and not row.dropped), pairs)
    placed = [row if row.dropped else _place(row, leaders) for row in rows]
    placed = _guard(placed, pairs, "test", ("train", "validation"))
    placed = _guard(placed, pairs, "validation", ("train",))
    return _cap_validation(placed)


def derived(row: Row, supervision: str) -> Iterator[Row]:
    """The further internal views of a kept row. They come after the split, so they cannot cross it."""
    if row.view == TYPING.name:
        yield assertions(row)
        if supervision == ANNOTATION:
            yield replace(row, view=BIO.name)


def _place(row: Row, leaders: Mapping[str, str]) -> Row:
    if row.split != UNSPLIT:
        return replace(row, group=digest(row.source, row.document) if row.document else digest(key(row.context)))
    group = digest(leaders[key(row.context)])
    split = {0: "test", 1: "validation"}.get(int(group, 16) % 10, "train")
    if split == "test":
        return replace(row, group=group, split=split)
    if row.view != TYPING.name:
        return replace(row, split=split).drop("outside the test groups, and this task is not trained on")
    return replace(row, view=TRAINING.name, group=group, split=split)


def _guard(rows: Sequence[Row], pairs: Sequence[Pair], held_out: str, splits: Sequence[str]) -> list[Row]:
    """Drop from `splits` each group that has a text of the split `held_out`, or a near duplicate of one."""
    protected = [row for row in rows if row.split == held_out and not row.dropped]
    same = {key(row.context) for row in protected}
    near = {b for a, b in pairs if a in same} | {a for a, b in pairs if b in same}
    exposed = [row for row in rows if row.split in splits and not row.dropped]
    reasons = {row.group: f"nearly the same as a {held_out} text" for row in exposed if key(row.context) in near}
    reasons |= {row.group: f"same as a {held_out} text" for row in exposed if key(row.context) in same}
    reasons = {row.group: f"in a {held_out} group" for row in protected} | reasons
    return [row.drop(reasons[row.group]) if row.split in splits and row.group in reasons else row for row in rows]


def _cap_validation(rows: Sequence[Row]) -> list[Row]:
    pool = [n for n, row in enumerate(rows) if (row.view, row.split) == (TRAINING.name, "validation") and row.records]
    spare = set(shuffled(pool, "validation", lambda n: f"{rows[n].source} {rows[n].id}")[VALIDATION_RECORDS:])
    reason = f"in a validation group, beyond the {VALIDATION_RECORDS} records"
    return [row.drop(reason) if n in spare else row for n, row in enumerate(rows)]
