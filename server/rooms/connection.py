"""One player's WebSocket. Writing to it never waits, so a client that stops reading holds up nobody."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import anyio
from fastapi import WebSocket, WebSocketDisconnect

from server.errors import RequestError
from server.rooms import metrics, outgoing
from server.rooms.client_messages import malformed

MAX_UNSENT = 1_000_000  # characters; the welcome to the longest round with 16 racers is 600,000
# A page sends 11 messages a second. The burst is what builds up behind a stall of SILENT_MS, twice over.
MESSAGES_A_SECOND, BURST = 30, 400
CHARACTERS_A_MESSAGE = 250  # a long message counts as many
CLOSE_SECONDS = 2
POLICY_VIOLATION = 1008  # the WebSocket close code; the reason that goes with it is our error code


class Connection:
    def __init__(self, socket: WebSocket, connection_id: str, address: str) -> None:
        self.id, self.address = connection_id, address
        self.owner: str | None = None  # the process that owns its room
        self.written_at = 0  # when that process last sent it a message
        self._socket = socket
        self._unsent: asyncio.Queue[str] = asyncio.Queue()
        self._unsent_size = 0
        self._ended = asyncio.Event()
        self._closing_message: outgoing.Outgoing | None = None
        self._allowance, self._counted_at = float(BURST), time.monotonic()

    def write(self, message: outgoing.Outgoing) -> None:
        if self._ended.is_set():
            return
        if message.close_reason:
            self._closing_message = message
            self._ended.set()
        elif self._unsent_size > MAX_UNSENT:
            self.drop(RequestError("room_slow"))
        else:
            self._unsent.put_nowait(message.text)
            self._unsent_size += len(message.text)

    def drop(self, reason: RequestError) -> None:
        self.write(outgoing.dropped([self.id], reason))

    async def read(self) -> str:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text: str | None = message.get("text")
        if text is None:
            raise malformed("type")
        now = time.monotonic()
        refilled = min(BURST, self._allowance + (now - self._counted_at) * MESSAGES_A_SECOND)
        self._allowance, self._counted_at = refilled - 1 - len(text) // CHARACTERS_A_MESSAGE, now
        if self._allowance < 0:
            raise RequestError("room_flood")
        return text

    async def serve(self, listen: Callable[[], Awaitable[None]]) -> None:
        """Listen and write until either side ends the connection."""
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._until_ended, listen)
            tasks.start_soon(self._until_ended, self._write_loop)
            await self._ended.wait()
            tasks.cancel_scope.cancel()

    async def close(self) -> None:
        if self._closing_message:
            metrics.DROPS.labels(self._closing_message.close_reason).inc()
            with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):  # it is stuck, or has gone
                async with asyncio.timeout(CLOSE_SECONDS):
                    await self._socket.send_text(self._closing_message.text)
                    await self._socket.close(POLICY_VIOLATION, self._closing_message.close_reason)

    async def _until_ended(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except RequestError as refusal:
            self.drop(refusal)
        except WebSocketDisconnect:
            self._ended.set()

    async def _write_loop(self) -> None:
        while True:
            text = await self._unsent.get()
            self._unsent_size -= len(text)
            try:
                await self._socket.send_text(text)
            except RuntimeError:  # uvicorn has closed it, as it does for a message that is too large
                raise WebSocketDisconnect from None
