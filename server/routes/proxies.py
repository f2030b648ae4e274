"""Takes a caller's address from the proxies in `--trusted-proxies`, and tells the operator of any other."""

import logging
from ipaddress import ip_address, ip_network

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

FORWARDING_HEADERS = (b"x-forwarded-for", b"x-real-ip", b"forwarded")
UNDECLARED_PROXY = (
    "A proxy that is not in --trusted-proxies is forwarding requests, so all its players share one "
    "address's limits. If it is yours, add it."
)

log = logging.getLogger(__name__)


class ProxyMiddleware:
    def __init__(self, app: ASGIApp, trusted_proxies: list[str]) -> None:
        networks = [form for network in trusted_proxies for form in _as_sockets_name(network)]
        self._forwarding = ProxyHeadersMiddleware(app, networks)  # type: ignore[arg-type]
        self._warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._warned and scope.get("client"):
            self._warn_if_undeclared(scope)
        await self._forwarding(scope, receive, send)  # type: ignore[arg-type]

    def _warn_if_undeclared(self, scope: Scope) -> None:
        peer = scope["client"][0]
        is_forwarded = any(name in FORWARDING_HEADERS for name, _ in scope["headers"])
        if is_forwarded and peer not in self._forwarding.trusted_hosts:
            self._warned = True
            log.warning(UNDECLARED_PROXY, extra={"proxy": _for_the_log(peer)})


def _as_sockets_name(network: str) -> list[str]:
    """Under `--host ::`, the IPv4 address 10.0.0.1 arrives as ::ffff:10.0.0.1."""
    parsed = ip_network(network)
    if parsed.version == 6:
        return [network]
    return [network, f"::ffff:{parsed.network_address}/{96 + parsed.prefixlen}"]


def _for_the_log(peer: str) -> str:
    """Anyone can send those headers, so a public address may be a player's, and is left out."""
    parsed = ip_address(peer)
    address = getattr(parsed, "ipv4_mapped", None) or parsed
    return "a public address" if address.is_global else str(address)
