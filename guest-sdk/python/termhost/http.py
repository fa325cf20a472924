"""HTTP and HTTPS, to the servers that the `http` capability lists."""

from collections.abc import Mapping

from wit_world.imports import http as raw
from wit_world.imports.http import Response

from ._error import calls_host

__all__ = ["Response", "send"]


@calls_host
def send(
    method: str,
    url: str,
    *,
    headers: Mapping[str, str] | None = None,
    body: str | bytes | None = None,
    timeout_ms: int | None = None,
) -> Response:
    """Returns the response, whatever its status. It has `status`, `url`, `headers` and `body`."""
    request = raw.Request(method, url)
    for name, value in (headers or {}).items():
        request.add_header(name, value)
    if body is not None:
        request.set_body(body.encode() if isinstance(body, str) else body)
    if timeout_ms is not None:
        request.set_timeout_ms(timeout_ms)
    return raw.send(request)
