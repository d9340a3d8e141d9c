"""A Jev server: `app` speaks HTTP, and `batching` feeds the engine."""
