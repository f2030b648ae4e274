"""`lockline export`. It replaces an earlier export, and nothing else."""

import json
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from typer import Argument, Option

from server.cli.options import read_url
from server.errors import SetupError

if TYPE_CHECKING:
    from server.assets.bundle import Files

LISTING = "lockline-export.json"  # names an export's files, and so marks a folder or zip as one


def export(
    path: Annotated[Path, Argument(help="A folder, or a file whose name ends in .zip.")],
    server: Annotated[
        str | None, Option(help="Export a page that opens this Lockline server, as https://lockline.example.")
    ] = None,
    public_url: Annotated[
        str | None, Option(help="The folder of another copy of this export, for players' links to lead to.")
    ] = None,
) -> None:
    """Write the game as static files that play from any file host."""
    address, public_url = read_url("--server", server), read_url("--public-url", public_url)
    if address and public_url:
        raise SetupError("--public-url: with --server, links lead to the server. Leave it out.")
    path = path.expanduser()
    as_zip = path.suffix.lower() == ".zip"
    earlier = _earlier_files(path, as_zip)
    files = _build(address, public_url)
    if as_zip:
        _write_zip(path, files)
    else:
        _write_folder(path, files, earlier)
    print(f"Exported {len(files)} files, {sum(map(len, files.values())) / 1e6:.2f} MB, to {path}")
    if address:
        print("In a frame, as on itch.io, the server's --allowed-origins must name every page around it.")


def _build(server: str | None, public_url: str | None) -> "Files":
    from server.assets.export import Export
    from server.assets.launcher import Launcher
    from server.assets.source import default_source

    bundles = default_source().site().bundles
    files = (Launcher(bundles, server) if server else Export(bundles, public_url)).files()
    return {LISTING: json.dumps({"files": sorted(files)}, indent=1).encode(), **files}


def _earlier_files(path: Path, as_zip: bool) -> set[str]:
    """The files of the export that is at `path` already. Refuses anything else that is there."""
    if not path.exists():
        return set()
    if not as_zip and path.is_dir() and all(entry.name.startswith(".") for entry in path.iterdir()):
        return set()  # such as a new clone, with only its .git
    with suppress(OSError, BadZipFile, KeyError, TypeError, ValueError):
        if not as_zip:
            return set(json.loads((path / LISTING).read_bytes())["files"])
        with ZipFile(path) as archive:
            listed = set(json.loads(archive.read(LISTING))["files"])
            if set(archive.namelist()) <= {LISTING, *listed}:
                return listed
    raise SetupError(f"{path} is there already, and is not a Lockline export. Choose another path.")


def _write_zip(path: Path, files: "Files") -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
                archive.getinfo(name).external_attr = 0o100644 << 16  # a file that a web server can read
        draft.replace(path)


def _write_folder(folder: Path, files: "Files", earlier: set[str]) -> None:
    """Files that were added beside an export, such as a CNAME, stay."""
    from server.assets.bundle import write_files

    write_files(folder, files)
    for file in sorted(folder.glob("static/**/*")):
        if file.relative_to(folder).as_posix() in earlier - set(files):
            file.unlink()
            with suppress(OSError):  # a folder goes only if it is empty
                for parent in file.relative_to(folder).parents[:-1]:
                    (folder / parent).rmdir()
