"""Writing a file or a folder so that it appears whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield an unused path to write a file or folder at. It replaces `target` when the block ends without error."""
    target = target.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".agrijev-") as scratch:
        draft = Path(scratch, target.name)
        yield draft
        if not (draft.is_dir() and target.is_dir()):
            draft.replace(target)
            return
        old = target.rename(Path(scratch, f"{target.name}.old"))  # A rename cannot replace a folder that has files.
        try:
            draft.rename(target)
        except BaseException:
            old.rename(target)
            raise
