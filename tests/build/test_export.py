"""`lockline export` writes files that any host takes, and replaces only its own."""

import re
from zipfile import ZipFile

import pytest

from server.assets.bundle import list_folder, read_files, unzipped
from server.assets.cache import CHECKOUT
from tests.build.hosts import export


def contents(folder):
    return read_files(folder, list_folder(folder))


def test_a_zip_is_the_folder_and_a_second_export_leaves_other_files_alone(tmp_path):
    folder, archive = tmp_path / "new/site", tmp_path / "new/game.ZIP"
    export(folder, "--server", " HTTPS://Play.Example:443/games/ ")
    first = contents(folder)
    assert b'"server": "https://play.example/games"' in first["index.html"]
    assert sum(map(len, first.values())) < 30_000
    (folder / "CNAME").write_text("mine")
    (folder / "static/mine.txt").write_text("mine")
    export(folder, "--public-url", "https://you.example/game")
    archive.write_bytes(b"")
    with ZipFile(archive, "w") as earlier:
        earlier.writestr("lockline-export.json", '{"files": ["old"]}')
        earlier.writestr("old", "")
    export(archive, "--public-url", "https://you.example/game/")
    files = unzipped(archive.read_bytes())
    assert contents(folder) == files | {"CNAME": b"mine", "static/mine.txt": b"mine"}
    assert set(first) - set(files)
    assert b'rel="canonical" href="https://you.example/game/"' in files["index.html"]

    assert len(files) < 30
    on_demand = [name for name in files if re.search("code-page|sandbox-", name)]
    assert sum(len(files[name]) for name in on_demand) < 1_500_000
    assert sum(len(files[name]) for name in files.keys() - on_demand) < 6_000_000
    assert all(re.fullmatch(r"[a-z0-9][\w./-]{,100}", name) and "/_" not in name for name in files)
    assert not re.search(rb'(src|href)="/', files["index.html"].split(b"<script>")[0])


@pytest.mark.parametrize(
    ("mine", "target"), [("site/index.html", "site"), ("site", "site"), ("a.zip", "a.zip")]
)
def test_what_is_not_an_export_is_not_overwritten(tmp_path, capsys, mine, target):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("mine")
    with pytest.raises(SystemExit):
        export(tmp_path / target)
    assert "is not a Lockline export" in capsys.readouterr().err
    assert contents(tmp_path) == {mine: b"mine"}


@pytest.mark.parametrize(
    "server", ["", "play.example", "https://", "https://a.example/?x", "https://a:b@a.example"]
)
def test_a_bad_server_is_refused_by_name(tmp_path, capsys, server):
    with pytest.raises(SystemExit):
        export(tmp_path, "--server", server)
    assert capsys.readouterr().err.startswith("lockline: --server: ")
    assert contents(tmp_path) == {}


def test_only_hosting_reads_the_browsers_address():
    """Any other reader would be wrong under a sub-path or in an export."""
    readers = {
        path.parent.name if path.parent.name == "hosting" else path.name
        for path in list_folder(CHECKOUT / "web/js", "*.js")
        if re.search(r"\blocation\.(?!reload)\w", path.read_text("utf-8"))
    }
    assert readers == {"hosting"}
