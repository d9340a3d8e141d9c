"""Writing a file or a folder so that it appears whole or not at all."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_NO_ROOM = [os.strerror(code) for code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)]


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield an unused path to write a file or folder at. It replaces `target` when the block ends without error."""
    with _reporting_no_room(target):
        yield from _stage(target.resolve())


def _stage(target: Path) -> Iterator[Path]:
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


@contextmanager
def _reporting_no_room(target: Path) -> Iterator[None]:
    """torch, safetensors and tokenizers each have an error of their own for a full disk."""
    try:
        yield
    except Exception as error:
        for reason in _NO_ROOM:
            if reason in f"{error} {error.__context__}":
                raise OSError(f"cannot write {target}: {reason}. It is as it was. Free some space.") from error
        raise
