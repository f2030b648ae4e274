"""docs/bots.md, run as it is written."""

import re

from game_core.sim.course import DEFAULT_COURSE
from harness.services import ROOT

BLOCKS = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(encoding="utf-8"), re.DOTALL)


def test_each_reader_gets_a_lap_on_the_programs_board_and_its_link(any_site, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    for reader in (1, 2):
        exec("".join(BLOCKS[:2]).replace("http://localhost:8000", any_site.url), {})
        printed = re.fullmatch(r"(\d+) ms\nRank (\d) of (\d) programs: (\S+)\n", capsys.readouterr().out)
        entry = any_site.board(DEFAULT_COURSE, programs=True)["entries"][-1]
        link = f"{any_site.url}/r/{entry['run_id']}"
        assert printed.groups() == (str(entry["time_ms"]), str(reader), str(reader), link)
        assert "Middle of the road" in any_site.get(link).text
    assert any_site.board(DEFAULT_COURSE)["total"] == 0
