"""Puts off reading trusted certificates until a context is first used.

Each model client builds several TLS contexts, and parsing the trust roots for them is a third of a
short run. The gateway speaks plain HTTP, so those are never used. A context that a tool does use
gets the same roots as it would have, just before its first connection.
"""

import functools
import os
import ssl
from collections.abc import Callable
from typing import Any

PENDING = "_pending_trust"
# Every connection goes through one of the first two.
USES = ("_wrap_socket", "_wrap_bio", "get_ca_certs", "cert_store_stats")


def defer_trust_roots() -> None:
    for name in USES:
        setattr(ssl.SSLContext, name, after_loading(getattr(ssl.SSLContext, name)))
    load = ssl.SSLContext.load_verify_locations

    def load_later(
        context: ssl.SSLContext, cafile: Any = None, capath: Any = None, cadata: Any = None
    ) -> None:
        # A tool's own file may be gone by then, and a wrong one must fail where it is named.
        if cafile in usual_bundles() and cadata is None and os.path.isfile(cafile):
            vars(context).setdefault(PENDING, []).append(lambda: load(context, cafile, capath))
        else:
            load(context, cafile, capath, cadata)

    setattr(ssl.SSLContext, "load_verify_locations", load_later)  # noqa: B010 (it is a method)


def usual_bundles() -> list[str]:
    import certifi

    return [certifi.where(), *filter(None, [os.environ.get("SSL_CERT_FILE")])]


def after_loading(method: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(method)
    def loaded_first(context: ssl.SSLContext, *args: Any, **keywords: Any) -> Any:
        # Emptied only afterwards, so that another thread never connects without roots.
        for load in vars(context).get(PENDING, []):
            load()
        vars(context).pop(PENDING, None)
        return method(context, *args, **keywords)

    return loaded_first
