"""Finding texts that are nearly the same, and the groups that they form."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

# In UTF-8 bytes, so that one setting suits both scripts: a shingle is 12 Latin letters or 4 Chinese characters.
SHINGLE = 12
# Shorter texts (about ten words) are headings and stock phrases, which would chain unrelated texts together.
SHORTEST = 60
SHARED_PERCENT = 80

Pair = tuple[str, str]


def near_duplicates(texts: Iterable[str]) -> list[Pair]:
    """Every pair in which the second text has 80% of the first one's shingles, as a paragraph has its sentence's.

    The search is exact, so whether two texts pair does not depend on the other texts.
    """
    long = sorted({text for text in texts if len(text.encode()) >= SHORTEST})
    if not long:
        return []
    shingles = _shingles(long)
    sizes = np.diff(shingles.indptr)
    needed = -(-sizes * SHARED_PERCENT // 100)
    # A text that has `needed` of another's shingles must have one of any `size - needed + 1`. Try the rarest.
    rank = np.arange(shingles.nnz) - np.repeat(shingles.indptr[:-1], sizes)
    rarest = shingles.copy()
    rarest.data = rank <= np.repeat(sizes - needed, sizes)
    rarest.eliminate_zeros()
    parts, wholes = (rarest @ shingles.T).nonzero()
    pairs = []
    rows = np.split(shingles.indices, shingles.indptr[1:-1])
    for part, whole in zip(parts.tolist(), wholes.tolist(), strict=True):
        if part != whole and len(np.intersect1d(rows[part], rows[whole], assume_unique=True)) >= needed[part]:
            pairs.append((long[part], long[whole]))
    return pairs


def group_leaders(texts: Iterable[str], pairs: Iterable[Pair]) -> Mapping[str, str]:
    """For each text, the first in sort order of those that it is linked to. Pairs with other texts are ignored."""
    index = {text: number for number, text in enumerate(sorted(set(texts)))}
    links = np.array([(index[a], index[b]) for a, b in pairs if a in index and b in index], dtype=int).reshape(-1, 2)
    graph = sparse.coo_array((np.ones(len(links)), tuple(links.T)), shape=(len(index), len(index)))
    _, components = connected_components(graph, directed=False)
    leaders: dict[int, str] = {}
    return {text: leaders.setdefault(component, text) for text, component in zip(index, components, strict=True)}


def _shingles(texts: Sequence[str]) -> sparse.csr_array:
    """Which text has which shingle, with the columns ordered from the rarest shingle to the commonest."""
    encoded = [text.encode() for text in texts]
    data = np.frombuffer(b"".join(encoded), dtype=np.uint8)
    lengths = np.array([len(text) for text in encoded])
    owner = np.repeat(np.arange(len(texts), dtype=np.int32), lengths)
    starts = np.flatnonzero(
        (owner[: 1 - SHINGLE] == owner[SHINGLE - 1 :]) & (data[: 1 - SHINGLE] & 0xC0 != 0x80)  # Not mid-character.
    )
    hashes = np.zeros(len(starts), dtype=np.uint64)
    for offset in range(SHINGLE):
        hashes = hashes * np.uint64(0x100000001B3) + data[starts + offset]
    _, columns, counts = np.unique(hashes, return_inverse=True, return_counts=True)
    by_rarity = np.empty(len(counts), dtype=np.int32)
    by_rarity[np.argsort(counts, kind="stable")] = np.arange(len(counts))
    entries = (np.ones(len(starts), dtype=bool), (owner[starts], by_rarity[columns]))
    matrix = sparse.csr_array(entries, shape=(len(texts), len(counts)))
    matrix.sum_duplicates()
    return matrix
