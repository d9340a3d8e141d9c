import stat
import sys

import pytest

from agrijev.modeling_agrijev.atomic import staged

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="modes are POSIX's")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_what_is_replaced_keeps_its_mode(tmp_path):
    folder = tmp_path / "folder"
    folder.mkdir(0o750)
    for path in (tmp_path / "file", folder / "inner"):
        path.touch(0o600)
    with staged(tmp_path / "file") as draft:
        draft.write_text("new")
    with staged(folder) as draft:
        draft.mkdir()
        (draft / "inner").write_text("new")
    assert [mode(path) for path in (tmp_path / "file", folder, folder / "inner")] == [0o600, 0o750, 0o600]
    assert (folder / "inner").read_text() == "new" and len(list(tmp_path.iterdir())) == 2


def test_on_windows_a_draft_is_made_in_a_folder_with_the_usual_rights(tmp_path, monkeypatch):
    (tmp_path / "usual").mkdir()
    monkeypatch.setattr("agrijev.modeling_agrijev.atomic.sys", type("Windows", (), {"platform": "win32"}))
    with staged(tmp_path / "file") as draft:
        draft.touch()
        assert mode(draft.parent) == mode(tmp_path / "usual")
