"""An export, and hosts for it on free loopback ports: a plain file server and nginx."""

import sys
from contextlib import suppress

import httpx

from harness.services import Service, program
from server.cli import main

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
  access_log off;
  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
  uwsgi_temp_path temp; scgi_temp_path temp;
  server {{ listen 127.0.0.1:{port}; {site} }}
}}"""


def export(*arguments):
    """Run `lockline export`. It raises `SystemExit` only if that fails."""
    try:
        main(["export", *map(str, arguments)])
    except SystemExit as ending:
        if ending.code:
            raise


class Host(Service):
    def __init__(self):
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"

    def answers(self):
        with suppress(httpx.TransportError):
            return bool(httpx.get(self.url, trust_env=False))
        return False


class FileHost(Host):
    """`python -m http.server`, which serves `folder`."""

    def __init__(self):
        super().__init__()
        self.command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(self.port)]


class Nginx(Host):
    def __init__(self):
        nginx = program("nginx", "nginx")
        super().__init__()
        self.command = [nginx, "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]

    def serving(self, site):
        (self.folder / "nginx.conf").write_text(NGINX.format(port=self.port, site=site))
        return self
