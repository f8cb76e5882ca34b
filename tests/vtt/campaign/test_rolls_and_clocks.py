from rules.engine.commands import AddProgress, TickProgress
from rules.engine.runner import Answer
from tests.vtt.audience.watching import watch_link
from tests.vtt.campaign.keeping import at, download, import_on_host
from vtt.play.commands.asking import RequestRoll


def test_clocks_and_a_half_made_group_roll_go_on_after_an_import(sit, tmp_path):
    sitting = sit("world_saga")
    sitting.do(AddProgress(name="Alarm"))
    sitting.do(AddProgress(name="Zzyzx", secret=True))
    sitting.do(TickProgress(progress=sitting.now.shared.progress[0].id))
    sitting.do(RequestRoll(characters=tuple(c.id for c in sitting.party[:2]), check="stealth"))
    sitting.do(Answer(prompt=sitting.prompts()[0].id, choice="roll"))
    (file := tmp_path / "table.zip").write_bytes(download(sitting)[1].data)

    moved = at(sitting, import_on_host(file))
    assert moved.now.shared.progress == sitting.now.shared.progress
    replayed = watch_link(moved).seek()["panels"]["progress"]
    assert ("1/4" in replayed, "Zzyzx" in replayed) == (True, False)
    moved.do(Answer(prompt=moved.prompts()[0].id, choice="roll"))
    assert "of 2 succeeded" in moved.log(moved.ada)
