"""As much of the Hub's HTTP API as the real clients need, in memory."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass, field

import yaml
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

TOKEN = "the-token"
LICENSES = {"apache-2.0", "mit", "gpl-3.0", "cc-by-nc-4.0", "cc-by-nc-sa-4.0", "cc-by-sa-4.0", "gemma", "other"}


@dataclass
class Stored:
    private: bool = True
    commits: dict = field(default_factory=dict)
    tags: dict = field(default_factory=dict)

    @property
    def head(self):
        return list(self.commits)[-1]

    @property
    def files(self):
        return self.commits[self.head]["files"]

    def commit(self, files, title="Edit", message=""):
        sha = hashlib.sha1(repr((files, list(self.commits))).encode()).hexdigest()
        self.commits[sha] = {"id": sha, "files": files, "title": title, "message": message}
        return self


def error(status, code=""):
    limit = {"RateLimit": '"api";r=0;t=7', "RateLimit-Policy": '"fixed window";"api";q=500;w=300'}
    return JSONResponse({"error": code or "refused"}, status, {"X-Error-Code": code} | (limit if status == 429 else {}))


def card_errors(card):
    """What the Hub would reject in a card's metadata. It knows more licences than `LICENSES`."""
    data = yaml.safe_load(card.split("---\n")[1]) if card.startswith("---\n") else {}
    results = [result for entry in data.get("model-index", ()) for result in entry["results"]]
    ids = [*data.get("datasets", ()), data.get("base_model", "a"), *(result["dataset"]["type"] for result in results)]
    errors = [f"{id_!r} is not an id" for id_ in ids if not re.fullmatch(r"([\w-]+/)?[\w.-]{1,96}", id_, re.ASCII)]
    if data.get("license", "other") not in LICENSES:
        errors.append('"license" must be one of the known ids')
    if not re.fullmatch(r"[a-z0-9.-]+", data.get("license_name", "a")):
        errors.append('"license_name" must be in lower case')
    return errors


class Hub:
    """`repos` is by (kind, id). `hooks` maps a pattern of "METHOD path" to a function that may return a status."""

    def __init__(self):
        self.repos, self.blobs, self.hooks, self.writes = {}, {}, {}, []
        self.app = FastAPI()
        self.app.add_api_route("/{path:path}", self.handle, methods=["GET", "HEAD", "POST", "PUT", "DELETE"])

    async def handle(self, request: Request, path: str):
        line, body = f"{request.method} {path}", await request.body()
        signed_in = request.headers.get("authorization") == f"Bearer {TOKEN}"
        for pattern, hook in list(self.hooks.items()):
            if re.search(pattern, line) and (status := hook()):
                return error(status)
        if path == "api/validate-yaml":
            errors = [{"message": message} for message in card_errors(json.loads(body)["content"])]
            return JSONResponse({"errors": errors}, 400 if errors else 200)
        if request.method not in ("GET", "HEAD"):
            self.writes.append(line)
        if path.startswith("blobs/"):
            self.blobs[hashlib.sha256(body).hexdigest()] = body
            return {}
        if path == "api/whoami-v2":
            return {"name": "acme"} if signed_in else error(401)
        if path.startswith("api/repos/"):
            return self.create_or_delete(path, json.loads(body), request.base_url) if signed_in else error(401)
        found = re.fullmatch(
            r"(?:api/)?(?:(model|dataset|space)s/)?([^/]+/[^/]+?)(?:\.git)?(?:/([^/]+)/?([^/]*)/?(.*))?", path
        )
        kind, id_, action, revision, name = found.groups("") if found else [""] * 5
        repo = self.repos.get((kind or "model", id_))
        if not repo or (repo.private and not signed_in):
            return error(404, "RepoNotFound")
        if action == "info":
            return {"objects": [self.upload_action(each, request.base_url) for each in json.loads(body)["objects"]]}
        sha = repo.head if revision in ("", "main") else repo.tags.get(revision, revision)
        if sha not in repo.commits:
            return error(404, "RevisionNotFound")
        if request.method in ("POST", "PUT") and action != "paths-info":
            return self.write(repo, action, sha, body, request.base_url) if signed_in else error(401)
        return self.read(repo, id_, action, sha, name, request)

    def create_or_delete(self, path, fields, url):
        key = fields.get("type", "model"), f"{fields['organization']}/{fields['name']}"
        if path.endswith("delete"):
            return {"deleted": bool(self.repos.pop(key))}
        if key in self.repos:
            return error(409)
        first = [".gitattributes", *["README.md", "index.html", "style.css"] * (key[0] == "space")]
        private = fields.get("visibility") == "private" or fields.get("private", False)
        self.repos[key] = Stored(private).commit(dict.fromkeys(first, b"#"), "initial commit")
        return {"url": f"{url}{key[0]}s/{key[1]}".replace("/models/", "/")}

    def upload_action(self, each, url):
        return (
            each if each["oid"] in self.blobs else each | {"actions": {"upload": {"href": f"{url}blobs/{each['oid']}"}}}
        )

    def write(self, repo, action, sha, body, url):
        fields = json.loads(body.splitlines()[0])
        if action == "preupload":
            modes = {
                f["path"]: "lfs" if f["path"].endswith((".safetensors", ".parquet")) else "regular"
                for f in fields["files"]
            }
            return {
                "files": [{"path": path, "uploadMode": mode, "shouldIgnore": False} for path, mode in modes.items()]
            }
        if action == "tag":
            return error(409) if fields["tag"] in repo.tags else {"sha": repo.tags.setdefault(fields["tag"], sha)}
        if action == "settings":
            repo.private = fields.get("visibility") == "private" or fields.get("private", False)
            return {}
        header, *changes = map(json.loads, body.splitlines())
        if header["value"].get("parentCommit", sha) != sha:
            return error(412)
        files = dict(repo.files)
        for key, value in ((change["key"], change["value"]) for change in changes):
            if key == "deletedFile":
                del files[value["path"]]
            else:
                files[value["path"]] = (
                    self.blobs[value["oid"]] if key == "lfsFile" else base64.b64decode(value["content"])
                )
        repo.commit(files, header["value"]["summary"], header["value"]["description"])
        return {"commitUrl": f"{url}acme/repo/commit/{repo.head}", "commitOid": repo.head}

    def read(self, repo, id_, action, sha, name, request):
        files = repo.commits[sha]["files"]
        if action == "resolve":
            if name not in files:
                return Response(status_code=404, headers={"X-Error-Code": "EntryNotFound", "X-Repo-Commit": sha})
            first, last = re.match(r"bytes=(\d+)-(\d*)", request.headers.get("range", "bytes=0-")).groups()
            headers = {"ETag": hashlib.sha256(files[name]).hexdigest(), "X-Repo-Commit": sha}
            return Response(files[name][int(first) : int(last or 2**40) + 1], headers=headers)
        if action == "commits":
            extra = {"authors": [], "date": "2027-01-01T00:00:00.000Z"}
            return [
                {key: c[key] for key in ("id", "title", "message")} | extra for c in reversed(repo.commits.values())
            ]
        if action == "refs":
            tags = [
                {"name": tag, "ref": f"refs/tags/{tag}", "targetCommit": target} for tag, target in repo.tags.items()
            ]
            return {"branches": [], "converts": [], "tags": tags}
        if action in ("tree", "paths-info"):
            folders = {path.rsplit("/", n)[0] for path in files for n in range(1, path.count("/") + 1)}
            if name and name not in folders:
                return error(404, "EntryNotFound")
            deep = action == "paths-info" or request.query_params.get("recursive", "").lower() == "true"
            return [
                {
                    "type": "file" if path in files else "directory",
                    "path": path,
                    "size": len(files.get(path, "")),
                    "oid": sha,
                }
                for path in sorted({*files, *folders})
                if (deep and path.startswith(name)) or path.rpartition("/")[0] == name
            ]
        return {"id": id_, "sha": sha, "private": repo.private, "siblings": [{"rfilename": path} for path in files]}
