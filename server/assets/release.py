"""A site that is built once and written to a folder. A wheel carries one, so it needs no Node or network."""

from functools import cached_property
from pathlib import Path

from server.assets.bundle import Bundle, list_folder, read_files, write_files
from server.assets.compression import precompress
from server.assets.site import Bundles, Site

PACKAGED = Path(__file__).with_name("built")  # where a wheel has its release


class Release:
    def __init__(self, folder: Path = PACKAGED) -> None:
        self.folder = folder
        self.compressed = folder / "brotli"

    def site(self) -> Site:
        return self._site

    @cached_property
    def _site(self) -> Site:
        folders = (self.folder / name for name in Bundles._fields)
        return Site(Bundles(*(Bundle(read_files(folder, list_folder(folder))) for folder in folders)))


def write_release(bundles: Bundles, folder: Path, compressed: Path) -> None:
    """`compressed` is where Brotli copies are kept from one build to the next."""
    for name, bundle in bundles._asdict().items():
        write_files(folder / name, bundle.files)
    write_files(folder / "brotli", read_files(compressed, precompress(bundles, compressed)))
