"""The real client against the Hub double."""

from itertools import count
from pathlib import Path

import pytest
from hub_double import Stored

from agrijev import InputError, cli
from agrijev.push_scripts.repo import Repo
from agrijev.push_scripts.uploading import Publisher

MODEL, SPACE = ("model", "acme/one"), ("space", "acme/two")
_FOLDERS = count()


def publish(files=None, **options):
    repos = []
    for kind, id_ in (MODEL, SPACE):
        (folder := Path(str(next(_FOLDERS)))).mkdir()
        for name, content in (files or {"README.md": b"card", "w.safetensors": b"weights"}).items():
            (folder / name).write_bytes(content + kind.encode())
        repos.append(Repo(kind, id_, folder, None))
    Publisher(**options).publish(repos, lambda message: None)


def test_each_repo_is_private_tagged_and_one_commit_and_a_repeat_does_nothing(hub):
    publish(tag="v1")
    for key, repo in hub.repos.items():
        assert repo.files == {
            ".gitattributes": b"#",
            "README.md": b"card" + key[0].encode(),
            "w.safetensors": b"weights" + key[0].encode(),
        }
        assert (repo.private, len(repo.commits), repo.tags) == (True, 2, {"v1": repo.head})
    hub.writes.clear()
    publish(tag="v1")
    assert len(hub.repos) == 2 and not hub.writes


def test_a_change_needs_a_new_tag_and_removes_stale_files(hub):
    publish(tag="v1")
    hub.writes.clear()
    with pytest.raises(InputError, match="the tag v1 of acme/one points to another commit"):
        publish({"new.md": b""}, tag="v1")
    assert not hub.writes
    publish({"new.md": b""}, tag="v2")
    assert hub.repos[MODEL].files.keys() == {".gitattributes", "new.md"}
    with pytest.raises(InputError, match="the tag v1"):
        publish({"new.md": b""}, tag="v1")


def test_nothing_reaches_a_public_repo_unless_asked(hub):
    publish(public=True)
    assert [repo.private for repo in hub.repos.values()] == [False, False]
    with pytest.raises(InputError, match="acme/one is public"):
        publish({"secret.md": b""})


def test_other_peoples_changes_are_not_overwritten(hub):
    hub.repos[SPACE] = Stored().commit({"app.py": b""}, "Their work")
    with pytest.raises(InputError, match=r"Their work.*Nothing was sent"):
        publish()
    assert not hub.writes
    publish(overwrite=True)
    hub.hooks["POST .*one/preupload"] = lambda: hub.repos[MODEL].commit({"theirs": b""}) and None
    with pytest.raises(InputError, match="someone else changed it meanwhile"):
        publish({"new.md": b""})
    assert hub.repos[MODEL].files == {"theirs": b""}


@pytest.mark.parametrize(
    ("step", "status", "message"),
    [
        ("POST .*two/commit", 500, "uploading acme/two failed: .*500"),
        ("POST .*two/commit", 429, "rate limit was reached. Wait 7 seconds"),
        ("POST .*two.git/info/lfs", 403, "may not write there"),
        ("PUT blobs", 400, "uploading acme/one failed"),
        ("POST api/repos/create", 401, "refused the token"),
    ],
)
def test_a_failure_leaves_no_half_repo_and_can_be_repeated(hub, step, status, message):
    hub.hooks[step] = lambda: status
    with pytest.raises(InputError, match=message):
        publish(tag="v1", public=True)
    assert SPACE not in hub.repos
    assert all((len(repo.files), repo.private, repo.tags) == (3, True, {}) for repo in hub.repos.values())
    hub.hooks.clear()
    publish(tag="v1", public=True)
    assert [(len(repo.commits), repo.private, list(repo.tags)) for repo in hub.repos.values()] == [
        (2, False, ["v1"])
    ] * 2


def test_a_card_that_the_hub_rejects_stops_the_release_before_any_upload(hub):
    repos = []
    for (kind, id_), license_ in ((MODEL, "mit"), (SPACE, "MIT 2")):
        Path(kind).mkdir()
        Path(kind, "README.md").write_text(f"---\nlicense: {license_}\n---\n")
        repos.append(Repo(kind, id_, Path(kind), None))
    with pytest.raises(InputError, match=r"rejects the card of acme/two.*must be one of"):
        Publisher().publish(repos, print)
    assert not hub.writes


def test_an_empty_repo_left_by_a_kill_is_filled(hub):
    hub.hooks["two/commit/|repos/delete"] = lambda: 500
    with pytest.raises(InputError):
        publish()
    assert hub.repos[SPACE].private and len(hub.repos[SPACE].commits) == 1
    hub.hooks.clear()
    publish()
    assert "w.safetensors" in hub.repos[SPACE].files


def test_a_bad_token_is_found_before_any_work(hub, monkeypatch, capsys):
    monkeypatch.setenv("HF_TOKEN", "stale")
    assert cli.main(["publish", "acme", "--model", "./no-such-folder"]) == 1
    assert "refused the token" in capsys.readouterr().err and not hub.writes
