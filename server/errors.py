"""The server's errors. A code's text is the message `error-CODE` in `game_core/words/`."""

from game_core.formats.errors import NamedError

# Any code that is not listed here is a 422.
STATUSES = {
    400: ("body_too_deep", "body_not_json"),
    401: ("token_missing", "token_unknown"),
    403: (
        "origin_refused",
        "title_hidden",
        "title_not_yours",
        "event_not_yours",
        "event_invite",
        "event_private",
        "event_removed",
        "event_organiser_hidden",
    ),
    404: (
        "recovery_unknown",
        "carried_unknown",
        "player_unknown",
        "run_unknown",
        "title_unknown",
        "room_unknown",
        "event_unknown",
        "event_lap_unknown",
        "match_unknown",
        "not_found",
    ),
    405: ("method_not_allowed",),
    409: (
        "event_closed",
        "event_public",
        "event_settled",
        "event_full",
        "event_too_many",
        "event_no_finalists",
        "event_for_programs",
    ),
    413: ("body_too_large", "too_many_items"),
    429: ("rate_limited", "storage_quota"),
    503: (
        "server_busy",
        "server_outdated",
        "rooms_busy",
        "database_away",
        "database_locked",
        "database_damaged",
        "redis_away",
        "disk_full",
    ),
}


class RequestError(NamedError):
    """A request that will not be carried out."""

    @property
    def status(self) -> int:
        return next((status for status, codes in STATUSES.items() if self.code in codes), 422)


class SetupError(Exception):
    """A command or set-up that cannot work. The message tells the operator what to do."""
