"""The export for a server: one small page that opens the server's own, and a worker that keeps it offline."""

from functools import cached_property

from server.assets.bundle import Bundle, Files
from server.assets.release import PATIENCE_MS
from server.assets.site import Bundles, Site, json_script


class Launcher(Site):
    def __init__(self, bundles: Bundles, server: str) -> None:
        super().__init__(bundles, PATIENCE_MS, root="./")
        self.server = server

    def files(self) -> Files:
        page = self.page.encode()
        return {
            self.offline_page.url("index.html", ""): page,
            "sw.js": self.service_worker.encode(),
            "index.html": page,
        }

    @cached_property
    def page(self) -> str:
        """Its byte order mark outranks whatever character set the host claims."""
        web = self.bundles.web.files
        script = f"<script>{web['js/export-launcher.js'].decode()}</script>"
        tags = f"{json_script('site', self._whereabouts())}\n{script}\n"
        return "\ufeff" + web["launcher.html"].decode().replace("</body>", f"{tags}</body>", 1)

    def _served(self) -> tuple[Bundle, ...]:
        return ()

    def _whereabouts(self) -> dict[str, object]:
        return {"root": self.root, "exported": True, "server": self.server}
