"""What anyone is told about a shared course, in a list or on its own screen."""

from pydantic import BaseModel, Field

from game_core.courses.difficulty import DIFFICULTIES
from game_core.courses.features import features_of
from game_core.formats.links import Link
from game_core.sim.modes import TIME_ATTACK
from server.store.titles import ShownTitle, TitleRow


class AuthorLap(BaseModel):
    run_id: str
    time_ms: int
    rules: int


class Source(BaseModel):
    """`GET /api/course-name` says what it is called now."""

    course: str = Field(examples=["5577"])
    id: str = Field("", description="The title that it was remixed under, or empty")


class Credit(BaseModel):
    id: str
    title: str
    author: str
    player_id: str


class StoredTitle(Credit):
    description: str
    mode: str | None
    scenery: str | None
    length: int = Field(description="In digits")
    difficulty: str = Field(description=", ".join(DIFFICULTIES))
    pieces: list[str]
    author_lap: AuthorLap | None = Field(description="A lap in `mode`")
    source: Source | None = Field(description="What it is a remix of")
    first: Credit | None = Field(
        description="The road's first title, if that is another player's. Once taken down, `title` is empty"
    )


def details_of(row: ShownTitle) -> StoredTitle:
    lap = {"run_id": row.run_id, "time_ms": row.run_ms, "rules": row.run_rules}
    first = Credit(
        id=row.first_id, title=row.first_title, author=row.first_author, player_id=row.first_player_id
    )
    return StoredTitle.model_validate(
        {
            **row._asdict(),
            "difficulty": DIFFICULTIES[row.difficulty],
            "pieces": features_of(row.course),
            "author_lap": lap if row.run_id else None,
            "source": Source(course=row.source_course, id=row.source_id) if row.source_course else None,
            "first": first if first.player_id != row.player_id else None,
        }
    )


def link_to(row: ShownTitle | TitleRow, origin: str) -> str:
    query = {"mode": None if row.mode == TIME_ATTACK else row.mode, "t": row.id, "scenery": row.scenery}
    return origin + Link("course", row.course, [(name, value) for name, value in query.items() if value]).path
