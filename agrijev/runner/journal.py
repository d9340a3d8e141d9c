"""The decisions of an unfinished run, kept on disk so that no row is scored twice."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from agrijev.modeling_agrijev.records import Decision, InputError, Record

VERSION = 1


class Journal:
    """Decisions by what the model read, never by row number: an edited row, task or model finds no old answer."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def __len__(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM decisions").fetchone()[0])

    def get(self, key: bytes) -> Decision | None:
        found = self._database.execute("SELECT decision FROM decisions WHERE key = ?", (key,)).fetchone()
        return None if found is None else Decision(**json.loads(found[0]))

    def add(self, decisions: Mapping[bytes, Decision]) -> None:
        with self._database:
            entries = ((key, json.dumps(vars(decision))) for key, decision in decisions.items())
            self._database.executemany("INSERT OR REPLACE INTO decisions VALUES (?, ?)", entries)


def key_of(record: Record, fingerprint: str) -> bytes:
    candidates = [(candidate.id, candidate.name, candidate.definition) for candidate in record.candidates]
    read = json.dumps(
        [fingerprint, record.state, record.question, candidates, record.ordered] + [True] * record.multi_label
    )
    return hashlib.blake2b(read.encode(), digest_size=16).digest()


@contextmanager
def open_journal(output: Path | None) -> Iterator[Journal]:
    """The journal beside `output`, which outlives only a run that fails. With no output it is temporary."""
    path = output and output.with_name(f"{output.name}.resume")
    try:
        with closing(sqlite3.connect(path or "", timeout=0)) as database:
            _prepare(database, path)
            journal = Journal(database)
            try:
                yield journal
            except BaseException as error:
                if path and (isinstance(error, sqlite3.Error) or len(journal)):
                    error.add_note(f"Finished rows are kept in {path}. Run the command again to go on.")
                    path = None
                raise
            finally:
                if path:
                    database.close()
                    path.unlink(missing_ok=True)
    except sqlite3.DatabaseError as error:
        raise _explained(error, output) from None


def _prepare(database: sqlite3.Connection, path: Path | None) -> None:
    database.execute("PRAGMA locking_mode = EXCLUSIVE")  # Held until the run ends, however it ends.
    with database:
        database.execute("BEGIN EXCLUSIVE")
        if not database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            database.execute("CREATE TABLE decisions (key BLOB PRIMARY KEY, decision TEXT NOT NULL)")
            database.execute(f"PRAGMA user_version = {VERSION}")
        elif database.execute("PRAGMA user_version").fetchone()[0] != VERSION:
            raise InputError(f"{path} is from another version of AgriJev. Finish the run with that one, or delete it.")


def _explained(error: sqlite3.DatabaseError, output: Path | None) -> Exception:
    if error.sqlite_errorname.startswith("SQLITE_BUSY"):
        return InputError(f"another run is writing {output}. Wait for it, or choose another --output.")
    if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return InputError(f"{output}.resume is damaged. Delete it to start afresh.")
    failure = OSError(f"cannot save progress for {output or 'this run'}: {error}. Check the folder and its free space.")
    for note in getattr(error, "__notes__", ()):
        failure.add_note(note)
    return failure
