"""Runs a coroutine from a test, whichever tests ran before it."""

from anyio.from_thread import start_blocking_portal


def run(function, *arguments):
    """On a thread of its own, because Playwright keeps an event loop running on the main one."""
    with start_blocking_portal() as portal:
        return portal.call(function, *arguments)
