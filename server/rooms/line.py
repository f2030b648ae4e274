"""One player's WebSocket. Writing to it never waits, so a client that stops reading holds up nobody."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

import anyio
from fastapi import WebSocket, WebSocketDisconnect

from server.errors import Refusal
from server.rooms import metrics, news

MAX_UNSENT = 1_000_000  # characters; the welcome to the longest round with a full field is 600,000
# A page sends 11 messages a second. The burst is what builds up behind a stall of SILENT_MS, twice over.
MESSAGES_A_SECOND, BURST = 30, 400
CHARACTERS_A_MESSAGE = 250  # a long message counts as many
GOODBYE_SECONDS = 2
POLICY_VIOLATION = 1008  # the WebSocket close code; the reason that goes with it is our error code


class Line:
    def __init__(self, socket: WebSocket, name: str, address: str) -> None:
        self.name, self.address = name, address
        self.process: str | None = None  # the one that keeps its room
        self.written_at = 0  # when that process last had something for it
        self._socket = socket
        self._unsent: deque[str] = deque()
        self._unsent_size = 0
        self._to_send, self._ended = asyncio.Event(), asyncio.Event()
        self._last: news.Letter | None = None
        self._allowance, self._charged_at = float(BURST), time.monotonic()

    def write(self, letter: news.Letter) -> None:
        if self._ended.is_set():
            return
        if letter.closing:
            self._last = letter
            self._ended.set()
        elif self._unsent_size > MAX_UNSENT:
            self.drop(Refusal("room_slow"))
        else:
            self._unsent.append(letter.text)
            self._unsent_size += len(letter.text)
            self._to_send.set()

    def drop(self, reason: Refusal) -> None:
        self.write(news.dropped([self.name], reason))

    async def read(self) -> str:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text: str | None = message.get("text")
        if text is None:
            raise Refusal("room_malformed", {"field": "type"})
        now = time.monotonic()
        refilled = min(BURST, self._allowance + (now - self._charged_at) * MESSAGES_A_SECOND)
        self._allowance, self._charged_at = refilled - 1 - len(text) // CHARACTERS_A_MESSAGE, now
        if self._allowance < 0:
            raise Refusal("room_flood")
        return text

    async def serve(self, listen: Callable[[], Awaitable[None]]) -> None:
        """Listen and write until either side ends the connection."""
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._until_ended, listen)
            tasks.start_soon(self._until_ended, self._keep_writing)
            await self._ended.wait()
            tasks.cancel_scope.cancel()

    async def say_goodbye(self) -> None:
        if self._last:
            metrics.DROPS.labels(self._last.closing).inc()
            with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):  # it is stuck, or has gone
                async with asyncio.timeout(GOODBYE_SECONDS):
                    await self._socket.send_text(self._last.text)
                    await self._socket.close(POLICY_VIOLATION, self._last.closing)

    async def _until_ended(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except Refusal as refusal:
            self.drop(refusal)
        except WebSocketDisconnect:
            self._ended.set()

    async def _keep_writing(self) -> None:
        while await self._to_send.wait():
            self._to_send.clear()
            while self._unsent:
                text = self._unsent.popleft()
                self._unsent_size -= len(text)
                try:
                    await self._socket.send_text(text)
                except RuntimeError:  # uvicorn has closed it, as it does for a message that is too large
                    raise WebSocketDisconnect from None
