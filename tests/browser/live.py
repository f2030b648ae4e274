"""Moves a room's clock and its pages' together."""

from harness.services import wait_for

STEP_MS = 500


def pass_time(clock, ms, *players):
    """A page goes first, so that it never takes the room's clock to be further on than it is."""
    for _ in range(ms // STEP_MS):
        for player in players:
            player.advance(STEP_MS)
        clock.now += STEP_MS
        for player in players:
            wait_for(lambda: player.page.evaluate("now => answered >= now || !connected", clock.now))  # noqa: B023


def watch_socket(player):
    """Lets the test wait until the page has answered a ping, and cut its connection."""
    player.context.add_init_script("""
        Object.assign(window, { answered: 0, connected: null });
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            window.connected = this;
            window.answered = JSON.parse(text).now ?? answered;
            send.call(this, text);
        };""")
    return player
