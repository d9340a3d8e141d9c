"""Who may ask: anyone with the key or, if there is none, programs and pages on this machine."""

import ipaddress
import secrets
from urllib.parse import urlsplit

from fastapi import Request

from agrijev.server.protocol import RefusalError


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check_caller(request: Request, api_key: str | None) -> None:
    if api_key:
        scheme, _, key = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secrets.compare_digest(key.strip().encode(), api_key.encode()):
            raise RefusalError(401, "authentication_error", "send this server's key as 'Authorization: Bearer KEY'.")
        return
    # A web page elsewhere can make a browser call loopback, under its own origin or under a name that it controls.
    host = request.headers.get("host", "")
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        name = ""
    if not is_loopback(name) or request.headers.get("origin", f"//{host}").partition("//")[2] != host:
        raise RefusalError(
            403, "permission_error", "without AGRIJEV_API_KEY, this server answers only its own machine."
        )
