"""Writing a file or a folder so that it appears whole or not at all."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_NO_ROOM = [os.strerror(code) for code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)]


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield an unused path to write a file or folder at. It replaces `target` when the block ends without error.

    What is replaced keeps its mode.
    """
    with _reporting_no_room(target):
        yield from _stage(target.resolve())


def _stage(target: Path) -> Iterator[Path]:
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = target.with_name(f".agrijev-{secrets.token_hex(8)}")
    # On Windows, a file keeps the rights of the folder that it was made in, so that folder must have the usual ones.
    scratch.mkdir(0o777 if sys.platform == "win32" else 0o700)
    try:
        draft = scratch / target.name
        yield draft
        _keep_modes(target, draft)
        if not (draft.is_dir() and target.is_dir()):
            draft.replace(target)
            return
        old = target.rename(scratch / f"{target.name}.old")  # A rename cannot replace a folder that has files.
        try:
            draft.rename(target)
        except BaseException:
            old.rename(target)
            raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _keep_modes(target: Path, draft: Path) -> None:
    """Give each file and folder of `draft` the mode of the one that it replaces."""
    for new in (draft, *draft.rglob("*")):
        old = target / new.relative_to(draft)
        if old.exists() and old.is_dir() == new.is_dir():
            shutil.copymode(old, new)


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
