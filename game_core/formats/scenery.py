"""The sceneries that a link can name. Scenery is only drawn, so it never splits a board."""

from unicodedata import normalize

# Each one's sky, in the game and in a link's picture: overhead, half way, and at the horizon.
SKIES = {
    "harbour": ("#070a2a", "#35197a", "#f0569b"),
    "dunes": ("#0f3a9a", "#2a78cc", "#e8cfa0"),
    "glacier": ("#0a2470", "#1f62b8", "#a8d0ea"),
    "shrine": ("#231c66", "#8a4a9e", "#ffb89a"),
    "orbit": ("#02030f", "#070a26", "#27388c"),
    "foundry": ("#0d0612", "#4d1024", "#ff5e2e"),
}
SCENERIES = tuple(SKIES)


def read_scenery(text: str | None) -> str | None:
    """None for a name that this version does not know: the course can be raced in any scenery."""
    name = normalize("NFKC", text or "").strip().lower()
    return name if name in SKIES else None
