"""Answer Jev's protocol on this machine, with a page to try it."""

import argparse

from agrijev.commands.model_options import add_model_options, model_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="any other than loopback needs AGRIJEV_API_KEY")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s. 0 picks a free one")
    parser.add_argument("--max-queue", type=int, default=256, metavar="N", help="open requests (default: %(default)s)")
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    from agrijev.files.terminal import note
    from agrijev.server import serve

    serve(host=args.host, port=args.port, max_queue=args.max_queue, note=note, **model_options(args))
