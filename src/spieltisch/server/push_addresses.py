"""Where a notice may be sent. A subscription's address comes from a stranger, who must not aim the server."""

import re
from collections.abc import Collection

HOST = re.compile(r"[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[1-9][0-9]{0,4})?")
KNOWN_SERVICES = re.compile(
    r"fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com"
)
# Far less than a URL may be, so that no two parsers can read it differently.
_ADDRESS = re.compile(rf"https://({HOST.pattern})/[A-Za-z0-9._~%!$&'()*+,;=:/?-]*")


def service_of(address: str, listed: Collection[str]) -> str | None:
    """Its host, with any port, if that is a known push service or a listed one."""
    parts = _ADDRESS.fullmatch(address)
    return parts[1] if parts and (parts[1] in listed or KNOWN_SERVICES.fullmatch(parts[1])) else None
