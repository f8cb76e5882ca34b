"""The hosting guide's backup of PostgreSQL, taken during play, restored and played on."""

import subprocess
from pathlib import Path

from tests.cluster.bots import Bot, fresh_screen
from tests.cluster.hosts import Node, run
from tests.cluster.services import Postgres, program
from tests.servers import environment
from tests.vtt.campaign.keeping import unpacked

ARCHIVE_WITH_PICTURES = Path(__file__).parents[1] / "vtt/campaign/format-1.zip"


def files_in(folder):
    files = (each for each in folder.rglob("*") if each.is_file())
    return {each.relative_to(folder): each.read_bytes() for each in files}


async def test_a_backup_taken_during_play_is_restored_on_another_server(cluster, tmp_path):
    backup, tickets = tmp_path / "backup", cluster.inside("open_table", 2, split=True)
    assert run(cluster.env, "import_table", ARCHIVE_WITH_PICTURES).returncode == 0
    async with Bot(cluster, tickets.gm) as gm:
        asked = {"characters": [tickets.party[0]], "check": "skill"}
        assert await gm.command("request_roll", asked) is None
        assert await gm.command("say", {"text": "Before the backup"}) is None
        before = [await fresh_screen(cluster, seat) for seat in tickets.seats]
        done = run(cluster.env, "backup", backup)
        assert done.returncode == 0, done.stderr
        assert await gm.command("say", {"text": "After the backup"}) is None
    assert files_in(backup / "uploads").items() <= files_in(cluster.folder / "data/uploads").items()
    assert files_in(backup / "uploads")

    with Postgres("-c", "fsync=off") as postgres:
        env = environment(backup, **postgres.variables())
        restore = [program("pg_restore"), "--dbname", env["DATABASE_URL"], "interject.dump"]
        subprocess.run(restore, cwd=backup, env=env, check=True)
        with Node(env, tmp_path / "log.txt") as node:
            # The same cookies, so sessions and personal links have come along too.
            for seat, was in zip(tickets.seats, before, strict=True):
                assert (await fresh_screen(node, seat)).shown(80) == was.shown(80)
            async with Bot(node, tickets.players[0]) as player:
                [prompt] = player.prompts
                assert await player.command("answer", {"prompt": prompt}) is None
                assert await player.command("say", {"text": "Restored"}, post=True) is None

        archive = tmp_path / "a.zip"
        done = run(env, "export_table", "Salt & Ash / Тройка", archive)
        assert done.returncode == 0, done.stderr
        was, now = (unpacked(file.read_bytes()) for file in (ARCHIVE_WITH_PICTURES, archive))
        assert all(name in now for name in was if name.startswith("pictures/"))
        assert now["log_entry.jsonl"].count(b"\n") == was["entry.jsonl"].count(b"\n")

        wrong_folder = env | {"INTERJECT_DATA_DIR": str(tmp_path / "empty")}
        assert "incomplete" in run(wrong_folder, "backup", tmp_path / "partial").stderr
