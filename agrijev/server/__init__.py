"""A Jev server: `protocol` has the messages, `app` speaks HTTP, and `batching` feeds the engine."""

from agrijev.server.serving import serve

__all__ = ["serve"]
