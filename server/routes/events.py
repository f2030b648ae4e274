"""Events: making one, joining it, its standings, and what its organiser can change."""

from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Depends, Query, Request, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json

from server.routes.access import (
    BoardPage,
    Editor,
    Id,
    Offset,
    Reader,
    Visitor,
    backend_of,
    origin_of,
    quotas_of,
)
from server.routes.concurrency import OWN_THREADS
from server.services.events import counting, details, membership, organising, standings
from server.services.events.details import EventDetails, EventList
from server.services.events.membership import Members
from server.services.events.organising import Correction, MadeEvent, NewEvent
from server.services.events.standings import EventBoard, Standings
from server.services.events.window import Watcher

router = APIRouter(tags=["events"], dependencies=OWN_THREADS)


async def _watcher(
    viewer: Visitor, watch: Annotated[Id, Query(description="The key in a link for watching")] = ""
) -> Watcher:
    return Watcher(viewer.id if viewer else "", watch)


Watching = Annotated[Watcher, Depends(_watcher)]


class WatchKey(BaseModel):
    watch: str


class Invite(BaseModel):
    invite: str | None = Field(None, description="The invite or its link. An open event needs none")


class Removal(BaseModel):
    removed: bool


class Reason(BaseModel):
    reason: str


@router.post("/api/events", status_code=201)
def create_event(request: Request, player: Editor, body: NewEvent, afterwards: BackgroundTasks) -> MadeEvent:
    """If it is open already, the laps of members who are carried over are entered just after the reply."""
    db, quotas = backend_of(request).db, quotas_of(request, player)
    made = organising.create(db, player, body, origin_of(request), quotas)
    afterwards.add_task(counting.catch_up, db, made.id)
    return made


@router.get("/api/me/events")
def list_own_events(request: Request, player: Reader) -> EventList:
    """Those that the caller organises or has joined, the last to close first."""
    return details.of_player(backend_of(request).db, player)


@router.get("/api/events/{event_id}")
def get_event(request: Request, event_id: Id, watcher: Watching) -> EventDetails:
    """It needs no token. With one, it says what the caller is to the event."""
    return details.find(backend_of(request).db, event_id, watcher)


@router.patch("/api/events/{event_id}")
def correct_event(
    request: Request, event_id: Id, player: Editor, body: Correction, afterwards: BackgroundTasks
) -> EventDetails:
    """A new closing time must be still to come. It opens an event again until a day after its close."""
    db = backend_of(request).db
    organising.correct(db, player, event_id, body, quotas_of(request, player))
    afterwards.add_task(counting.catch_up, db, event_id)
    return details.find(db, event_id, Watcher(player.id))


@router.delete("/api/events/{event_id}", status_code=204)
def cancel_event(request: Request, event_id: Id, player: Editor) -> None:
    organising.cancel(backend_of(request).db, player, event_id)


@router.post("/api/events/{event_id}/invite", status_code=201)
def replace_invite(request: Request, event_id: Id, player: Editor) -> Invite:
    return Invite(invite=organising.replace_invite(backend_of(request).db, player, event_id))


@router.post("/api/events/{event_id}/watch", status_code=201)
def replace_watch_key(request: Request, event_id: Id, player: Editor) -> WatchKey:
    return WatchKey(watch=organising.replace_watch_key(backend_of(request).db, player, event_id))


@router.post(
    "/api/events/{event_id}/members",
    status_code=201,
    responses={200: {"model": EventDetails, "description": "The player was a member already."}},
)
def join_event(
    request: Request, response: Response, event_id: Id, player: Editor, body: Invite | None = None
) -> EventDetails:
    db, invite = backend_of(request).db, (body.invite if body else None) or ""
    is_new = membership.join(db, player, event_id, invite, quotas_of(request, player))
    response.status_code = 201 if is_new else 200
    return details.find(db, event_id, Watcher(player.id))


@router.delete("/api/me/events/{event_id}", status_code=204)
def leave_event(request: Request, event_id: Id, player: Editor) -> None:
    membership.leave(backend_of(request).db, player, event_id)


@router.get("/api/events/{event_id}/members")
def list_members(request: Request, event_id: Id, player: Reader) -> Members:
    return membership.members_of(backend_of(request).db, player, event_id)


@router.patch("/api/events/{event_id}/members/{player_id}", status_code=204)
def set_member_removed(request: Request, event_id: Id, player_id: Id, player: Editor, body: Removal) -> None:
    membership.set_removed(backend_of(request).db, player, event_id, player_id, body.removed)


@router.put("/api/events/{event_id}/strikes/{run_id}", status_code=204)
def strike_lap(request: Request, event_id: Id, run_id: Id, player: Editor, body: Reason) -> None:
    db, quotas = backend_of(request).db, quotas_of(request, player)
    organising.set_struck(db, player, event_id, run_id, body.reason, quotas)


@router.delete("/api/events/{event_id}/strikes/{run_id}", status_code=204)
def restore_lap(request: Request, event_id: Id, run_id: Id, player: Editor) -> None:
    organising.set_struck(backend_of(request).db, player, event_id, run_id, None, ())


@router.get("/api/events/{event_id}/standings", response_model=Standings)
def get_standings(
    request: Request,
    event_id: Id,
    watcher: Watching,
    limit: Annotated[int | None, Query(ge=1, description="Everyone by default")] = None,
    offset: Offset = 0,
    player: Id = "",
) -> Response:
    """Every member who has a time. `player` fills `own`."""
    found = standings.overall(backend_of(request).db, event_id, watcher, limit, offset, player)
    return Response(to_json(found), media_type="application/json")  # checking each row would double the cost


@router.get("/api/events/{event_id}/standings.csv", response_class=Response)
def get_standings_sheet(request: Request, event_id: Id, watcher: Watching) -> Response:
    sheet = standings.sheet(backend_of(request).db, event_id, watcher)
    headers = {"Content-Disposition": f'attachment; filename="lockline-event-{event_id}.csv"'}
    return Response(sheet, media_type="text/csv", headers=headers)


@router.get("/api/events/{event_id}/boards/{position}")
def get_event_board(
    request: Request, event_id: Id, position: int, watcher: Watching, page: BoardPage
) -> EventBoard:
    """The laps that count on one course, numbered from 0. Equal times share a rank."""
    return standings.course_board(backend_of(request).db, event_id, watcher, position, *page)
