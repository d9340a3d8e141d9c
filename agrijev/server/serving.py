"""Starting the server on an address that is safe to listen on."""

import os
import socket
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

import uvicorn

from agrijev.modeling_agrijev.records import InputError
from agrijev.server.guard import is_loopback

_SHORTEST_KEY = 16


def serve(
    model: str | Path = "starter",
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    max_queue: int = 256,
    note: Callable[[str], None] = print,
    **options: Any,
) -> None:
    """Answer Jev's protocol over HTTP until interrupted.

    Args:
        model: A checkpoint or a chat model, as for `agrijev.load`.
        host: The address to listen on. Any other than loopback needs a key in AGRIJEV_API_KEY.
        port: The port, or 0 for a free one.
        max_queue: How many requests may be open at once.
        note: Is given the server's address, once it is ready.
        options: For `agrijev.load`, such as `device` and `dtype`.

    Example:
        serve("my-model", port=8000)
    """
    if not 0 <= port < 65536 or max_queue < 1:
        raise InputError("--port must be from 0 to 65535, and --max-queue at least 1.")
    key = os.environ.get("AGRIJEV_API_KEY", "").strip() or None
    if key and not (len(key) >= _SHORTEST_KEY and key.isascii() and key.isprintable() and " " not in key):
        raise InputError(f"AGRIJEV_API_KEY needs {_SHORTEST_KEY} or more ASCII characters, with no spaces.")
    if not key and not is_loopback(host):
        raise InputError(f"other machines could reach {host!r}. Set AGRIJEV_API_KEY to a long random text first.")
    with _listen(host, port) as listener:
        app = _load_app(model, key, max_queue, options)
        note(f"Serving on http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
        # An access log would keep whatever a client put in a URL.
        config = uvicorn.Config(app, access_log=False, log_level="warning", timeout_keep_alive=75)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}. Change --port or --host.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # Or each answer waits for an acknowledgement.
    return listener


def _load_app(name: str | Path, key: str | None, max_queue: int, options: dict[str, Any]) -> Any:
    # These import torch, which takes seconds. A mistake in the arguments is reported before that.
    from agrijev.modeling_agrijev.checkpoint_base import locate
    from agrijev.models.loading import load, resolve
    from agrijev.models.provenance import portable
    from agrijev.server.app import create_app

    model = load(name, **options)
    model.engine.pack_weights()  # Or an early request would wait for it.
    model.score("Warming up.", "Ready?", model.inventory or ["yes", "no"])
    written = date.fromtimestamp(locate(resolve(name), "config.json").stat().st_mtime)
    return create_app(model, portable(str(name)), written.isoformat(), key, max_queue)
