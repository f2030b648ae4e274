"""Drives WebKitGTK, which has Safari's engine, over WebDriver. It has no headless mode, so it needs Xvfb."""

import os
import subprocess
from contextlib import contextmanager, suppress

import httpx

from harness.programs import webkit_driver_path, xvfb_path
from harness.services import PATIENCE_SECONDS, Service, wait_for


@contextmanager
def virtual_display():
    command = [xvfb_path(), "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield f":{process.stdout.readline().strip()}"
        finally:
            process.terminate()


class Driver(Service):
    def __init__(self, display):
        program = webkit_driver_path()
        super().__init__()
        self.command = [program, f"--port={self.port}"]
        self.options["env"] = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # without a GPU, OpenGL is emulated and far slower
        }
        self.url = f"http://127.0.0.1:{self.port}"

    def answers(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/status", trust_env=False).is_success
        return False


@contextmanager
def webkit():
    with (
        virtual_display() as display,
        Driver(display) as driver,
        httpx.Client(base_url=driver.url, trust_env=False, timeout=PATIENCE_SECONDS) as http,
    ):
        session = http.post("/session", json={"capabilities": {}})
        assert session.is_success, session.text + driver.log()
        path = f"/session/{session.json()['value']['sessionId']}"
        try:
            yield Tab(http, path)
        finally:
            http.delete(path)


class Tab:
    def __init__(self, http, session):
        self._http = http
        self._session = session
        self.send("timeouts", script=PATIENCE_SECONDS * 1000)

    def send(self, command, method="POST", **body):
        answer = self._http.request(method, f"{self._session}/{command}", json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url, first_script):
        """WebDriver cannot run a script before the page's own, so this one runs once the page has loaded."""
        self.send("url", url=url)
        self.send("execute/sync", script=first_script, args=[])

    def evaluate(self, expression):
        return self.send("execute/sync", script=f"return ({expression})", args=[])

    def keys(self, *actions):
        """Each action is ("keyDown" or "keyUp", key)."""
        steps = [{"type": kind, "value": key} for kind, key in actions]
        self.send("actions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])

    def resize(self, width, height):
        """Give the page this size. The window is larger by its toolbar."""
        window = self.send("window/rect", "GET")
        toolbar = window["height"] - self.evaluate("innerHeight")
        self.send("window/rect", width=width, height=height + toolbar)
        wait_for(lambda: self.evaluate("[innerWidth, innerHeight]") == [width, height], 20)
