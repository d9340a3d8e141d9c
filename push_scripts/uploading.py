"""Sending staged repositories to the Hub, one commit each. Every one is inspected before any is changed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import RepositoryNotFoundError
from huggingface_hub.utils import build_hf_headers, get_session, hf_raise_for_status, parse_ratelimit_headers

from agrijev.modeling_agrijev.records import InputError
from agrijev.push_scripts.repo import Repo

TITLE = "Publish with AgriJev"

_DIGEST = "Content SHA-256: "  # It also marks a commit as ours.
_KEPT = {".gitattributes"}
_NEW_SPACE = {*_KEPT, "README.md", "index.html", "style.css"}
_AGAIN = "No repository is half-written, and the same command goes on from here."


@dataclass
class Remote:
    """A repository as the Hub had it when it was inspected. `head` is None if it does not exist."""

    head: str | None = None
    private: bool = True
    files: set[str] = field(default_factory=set)
    current: bool = False
    tagged: bool = False


@dataclass
class Publisher:
    tag: str | None = None
    public: bool = False
    overwrite: bool = False
    api: HfApi = field(default_factory=HfApi)
    title: str = TITLE

    def sign_in(self) -> str:
        """Check the token, and return its user's name."""
        if not (self.api.token or get_token()):
            raise InputError("there is no Hub token. Run `hf auth login` with a write token, or set HF_TOKEN.")
        with _explained("signing in"):
            return self.api.whoami()["name"]

    def publish(self, repos: Sequence[Repo], note: Callable[[str], None]) -> None:
        """Upload the repositories that changed. Tags and public visibility come last, on a whole release only."""
        remotes = []
        for repo in repos:
            with _explained(f"reading {repo.id}"):
                remotes.append(self._inspect(repo))
                self._validate_card(repo)
        for repo, remote in zip(repos, remotes, strict=True):
            if not remote.current:
                with _explained(f"uploading {repo.id}"):
                    remote.head = self._commit(repo, remote)
            note(f"{repo.kind} {repo.id}: {'unchanged' if remote.current else 'uploaded'}, at {str(remote.head)[:10]}")
        for repo, remote in zip(repos, remotes, strict=True):
            with _explained(f"finishing {repo.id}"):
                if self.tag and not remote.tagged:
                    self.api.create_tag(repo.id, tag=self.tag, revision=remote.head, repo_type=repo.kind)
                if self.public and remote.private:
                    self.api.update_repo_settings(repo.id, private=False, repo_type=repo.kind)

    def _inspect(self, repo: Repo) -> Remote:
        try:
            info: Any = self.api.repo_info(repo.id, repo_type=repo.kind)
        except RepositoryNotFoundError:
            return Remote()
        files = {sibling.rfilename for sibling in info.siblings or ()}
        commits = self.api.list_repo_commits(repo.id, repo_type=repo.kind, revision=info.sha)
        ours = _DIGEST in commits[0].message
        remote = Remote(info.sha, bool(info.private), files, ours and repo.digest in commits[0].message)
        empty = files <= (_NEW_SPACE if repo.kind == "space" and len(commits) == 1 else _KEPT)
        if not (ours or empty or self.overwrite):
            raise InputError(
                f"{repo.id} has a change that `agrijev publish` did not make ({commits[0].title!r}). Nothing was sent. "
                "Use another name, or add --overwrite to replace its files."
            )
        if not (remote.private or remote.current or self.public):
            raise InputError(
                f"{repo.id} is public. Nothing was sent. To update it, add --public, or private=False in push_to_hub."
            )
        remote.tagged = self.tag in [tag.name for tag in self.api.list_repo_refs(repo.id, repo_type=repo.kind).tags]
        if remote.tagged and not (
            remote.current and self.api.repo_info(repo.id, repo_type=repo.kind, revision=self.tag).sha == info.sha
        ):
            raise InputError(
                f"the tag {self.tag} of {repo.id} points to another commit. Nothing was sent. Use a new --tag."
            )
        return remote

    def _validate_card(self, repo: Repo) -> None:
        """Ask the Hub whether it accepts the card. The client asks only at the commit, when others have gone up."""
        if card := repo.files.get("README.md"):
            fields = {"content": card.read_text(encoding="utf-8"), "repoType": repo.kind}
            headers = build_hf_headers(token=self.api.token)
            response = get_session().post(f"{self.api.endpoint}/api/validate-yaml", json=fields, headers=headers)
            if response.status_code == 400:
                raise InputError(f"the Hub rejects the card of {repo.id}: {response.text[:300]}. Nothing was sent.")
            hf_raise_for_status(response)

    def _commit(self, repo: Repo, remote: Remote) -> str:
        new = remote.head is None
        if new:
            sdk = "static" if repo.kind == "space" else None
            self.api.create_repo(repo.id, repo_type=repo.kind, private=True, space_sdk=sdk)
        try:
            if new:
                remote = self._inspect(repo)
            stale = [CommitOperationDelete(name) for name in sorted(remote.files - repo.files.keys() - _KEPT)]
            return self.api.create_commit(
                repo.id,
                [*(CommitOperationAdd(name, path) for name, path in repo.files.items()), *stale],
                repo_type=repo.kind,
                commit_message=self.title,
                commit_description=_DIGEST + repo.digest,
                parent_commit=remote.head,
            ).oid
        except BaseException:
            with suppress(Exception):  # If this fails too, what is left is private and empty.
                if new and len(self.api.list_repo_commits(repo.id, repo_type=repo.kind)) == 1:
                    self.api.delete_repo(repo.id, repo_type=repo.kind)
            raise


@contextmanager
def _explained(doing: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except KeyboardInterrupt as interrupt:
        interrupt.add_note(_AGAIN)
        raise
    except Exception as error:  # The client raises HTTP, connection, runtime and value errors, some inside others.
        cause = error if hasattr(error, "response") else error.__cause__ or error
        response = getattr(cause, "response", None)
        limit = parse_ratelimit_headers(getattr(response, "headers", {}))
        wait = f"{limit.reset_in_seconds} seconds" if limit else "a while"
        concurrent = "someone else changed it meanwhile. Look at their change first"
        advice = {
            401: "the Hub refused the token. Run `hf auth login` with a write token",
            403: "the token may not write there. Check the namespace and the token's rights",
            409: concurrent,
            412: concurrent,
            429: f"the Hub's rate limit was reached. Wait {wait}",
        }.get(getattr(response, "status_code", 0)) or " ".join(str(cause).split())[:300].rstrip(".")
        raise InputError(f"{doing} failed: {advice}. {_AGAIN}") from error
