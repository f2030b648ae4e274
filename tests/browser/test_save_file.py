"""Taking everything to another browser in one file."""

from tests.browser.laps import lap
from tests.browser.player import PHONE


def load(player, path):
    with player.page.expect_file_chooser() as chooser:
        player.click("Load a file")
    chooser.value.set_files(path)


def test_a_file_brings_bests_drafts_and_settings_to_another_browser(new_player, tmp_path):
    here, there = new_player(), new_player(**PHONE)
    run, time_ms = lap("5455")
    here.open("/c/5455", "ready").run_lap(run.inputs)
    here.posted()
    here.open("/edit", "editor").page.get_by_label("Digits or link").fill("5775")
    here.open("/settings", "settings").page.get_by_label("Left-handed").check()
    with here.page.expect_download() as saving:
        here.click("Save to a file")
    saving.value.save_as(file := tmp_path / "save.json")
    assert here.stored("player")["token"] not in file.read_text()

    there.open("/settings", "settings")
    (cut := tmp_path / "cut.json").write_bytes(file.read_bytes()[:-9])
    load(there, cut)
    there.reads("cut short")
    load(there, file)
    there.reads("Bests: 1. Drafts: 1.")
    assert there.page.get_by_label("Left-handed").is_checked()
    assert there.best("time-attack/1/5455")["time_ms"] == time_ms
    there.open("/edit", "editor")
    assert there.page.get_by_label("Digits or link").input_value() == "5775"
