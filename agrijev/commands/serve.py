"""Answer Jev's protocol on this machine, with a page to try it."""

import argparse
import os
import socket
from contextlib import suppress
from datetime import date

from agrijev import InputError
from agrijev.commands.model_options import add_model_options, load_model

_SHORTEST_KEY = 16


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="any other than loopback needs AGRIJEV_API_KEY")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s. 0 picks a free one")
    parser.add_argument("--max-queue", type=int, default=256, metavar="N", help="open requests (default: %(default)s)")
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    if not 0 <= args.port < 65536 or args.max_queue < 1:
        raise InputError("--port must be from 0 to 65535, and --max-queue at least 1.")

    import uvicorn

    from agrijev.files.terminal import note
    from agrijev.loading import resolve
    from agrijev.modeling_agrijev.base_model import locate
    from agrijev.provenance import portable
    from agrijev.server.app import create_app
    from agrijev.server.guard import is_loopback

    key = os.environ.get("AGRIJEV_API_KEY", "").strip() or None
    if key and not (len(key) >= _SHORTEST_KEY and key.isascii() and key.isprintable() and " " not in key):
        raise InputError(f"AGRIJEV_API_KEY needs {_SHORTEST_KEY} or more ASCII characters, with no spaces.")
    if not key and not is_loopback(args.host):
        raise InputError(f"other machines could reach {args.host!r}. Set AGRIJEV_API_KEY to a long random text first.")
    with _listen(args.host, args.port) as listener:
        model = load_model(args)
        model.engine.pack_weights()  # Or an early request would wait for it.
        model.score("Warming up.", "Ready?", model.inventory or ["yes", "no"])
        written = date.fromtimestamp(locate(resolve(args.model), "config.json").stat().st_mtime)
        app = create_app(model, portable(args.model), written.isoformat(), key, args.max_queue)
        note(f"Serving on http://{f'[{args.host}]' if ':' in args.host else args.host}:{listener.getsockname()[1]}")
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
