"""Drives an ordinary Firefox over WebDriver BiDi. Playwright can drive only its own patched build."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from harness.programs import firefox_path, firefox_profile
from harness.services import PATIENCE_SECONDS, wait_for


@contextmanager
def firefox():
    command = [firefox_path(), "--headless", "--no-remote", "--remote-debugging-port=0", "--profile"]
    with (
        firefox_profile() as profile,
        subprocess.Popen(
            [*command, profile], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process,
    ):
        address_file = Path(profile, "WebDriverBiDiServer.json")
        try:
            wait_for(
                lambda: process.poll() is not None or (address_file.exists() and address_file.read_text())
            )
            url = "ws://{ws_host}:{ws_port}/session".format(**json.loads(address_file.read_text()))
            with connect(url, proxy=None, open_timeout=PATIENCE_SECONDS, ping_interval=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()


class Tab:
    def __init__(self, socket):
        self._socket = socket
        self._ids = count()
        self.send("session.new", capabilities={})
        self._context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        """Nothing is subscribed to, so the next message is the answer."""
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url, first_script):
        self.send("script.addPreloadScript", functionDeclaration=f"() => {{ {first_script} }}")
        self.send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        script = f"Promise.resolve({expression}).then((value) => JSON.stringify(value ?? null))"
        target = {"context": self._context}
        outcome = self.send("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def keys(self, *actions):
        """Each action is ("keyDown" or "keyUp", key)."""
        steps = [{"type": kind, "value": key} for kind, key in actions]
        keyboard = {"type": "key", "id": "keyboard", "actions": steps}
        self.send("input.performActions", context=self._context, actions=[keyboard])
