"""Putting a user's text into Markdown as text."""

import re

_MARKUP = re.compile(r"([\\`*\[\]<>|&#!~$]|(?<!\w)_|_(?!\w))")


def escape(text: object) -> str:
    return _MARKUP.sub(r"\\\1", " ".join(str(text).split()))
