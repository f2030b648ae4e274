"""An event's live final, and the results that any match leaves."""

from typing import Annotated

from anyio.to_thread import run_sync
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from server.errors import RequestError
from server.rooms.match import Match
from server.rooms.member import Final
from server.rooms.playlist import PlaylistEntry
from server.rooms.roster import KNOCKOUT_SEATS, SEATS, Roster
from server.rooms.routes import NEW_ROOMS, Invitation, dispatcher_of, invitation
from server.routes.access import Id, backend_of, signed_in
from server.routes.concurrency import OWN_THREADS
from server.routes.events import Watching
from server.services.matches import finals, results
from server.services.matches.finals import EventFinal
from server.services.matches.recording import Format
from server.services.matches.results import MatchResults
from server.services.players.accounts import Player

router = APIRouter(tags=["rooms"], dependencies=OWN_THREADS)
RoomMaker = Annotated[Player, signed_in(NEW_ROOMS)]


class NewFinal(BaseModel):
    format: Format = "knockout"
    seats: int = Field(
        KNOCKOUT_SEATS, ge=2, le=KNOCKOUT_SEATS, description=f"For points, at most {SEATS} race"
    )


@router.post("/api/events/{event_id}/final", status_code=201)
async def start_final(request: Request, event_id: Id, organiser: RoomMaker, body: NewFinal) -> Invitation:
    """Makes a room with the event's courses, whose seats go by the standings as they are now."""
    db = backend_of(request).db
    order, courses, assists = await run_sync(finals.qualified, db, event_id, organiser.id)
    final = Final(event_id, [organiser.id], order, body.seats)
    match = Match(Roster(final=final, knockout=body.format == "knockout"), assists=assists)
    match.set_playlist([PlaylistEntry(key.course, key.mode) for key in courses])
    code = await dispatcher_of(request).make_room(match)
    await run_sync(finals.set_room, db, event_id, code)
    return invitation(request, code)


@router.get("/api/events/{event_id}/final")
async def get_final(request: Request, event_id: Id, watcher: Watching) -> EventFinal:
    final = await run_sync(finals.find, backend_of(request).db, event_id, watcher)
    if final.room:
        try:
            await dispatcher_of(request).find_owner(final.room)
        except RequestError:
            final.room = None
    return final


@router.get("/api/matches/{match_id}")
def get_match(request: Request, match_id: Id, watcher: Watching) -> MatchResults:
    return results.find(backend_of(request).db, match_id, watcher)
