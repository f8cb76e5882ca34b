"""A table teaches Any game its rules, and passes them on."""

import msgspec
import pytest

from rules.engine import commands as c
from rules.engine import packs
from rules.engine.errors import Refused
from rules.engine.scale import Scale
from rules.engine.state import Side
from tests.vtt.campaign.keeping import at, download, import_on_host
from tests.vtt.maps.conftest import storage  # noqa: F401
from tests.vtt.packs.test_pack_files import load, made
from tests.vtt.play.watcher import Watcher
from vtt.library import copying, files
from vtt.library.commands.bestiary import AddFoes, CopyToBestiary, EditBestiaryEntry
from vtt.library.commands.entries import PasteEntries
from vtt.library.commands.importing import ImportCharacter
from vtt.packs.commands import LoadSamplePack
from vtt.play.models import LoadedPack


@pytest.fixture
def sitting(sit):
    return sit("any_game")


def edit(sitting, verb, path, by=None, **fields):
    return sitting.send(by or sitting.gm, "edit_rules", verb=verb, path=path, **fields)


def page(sitting, path, seat=None):
    response = sitting.get(seat or sitting.gm, path)
    assert response.status_code == 200
    return response.content.decode()


def pools(sitting, character):
    table = sitting.situation()
    return {each.label: each.value for each in table.game.pools(table, sitting.named(character))}


def test_only_the_gm_of_such_a_table_changes_its_rules(sit, sitting):
    for tab in ("sheet", "rolls", "turns", "conditions", "actions", "share"):
        assert "rules-mistakes" not in page(sitting, f"library/rules/{tab}/")
    assert edit(sitting, "add_row", "pools", sitting.ada, value="Luck").status_code == 403
    assert b"under Settings" in edit(sit("troika"), "add_row", "pools", value="Luck").content


def test_a_new_pool_reaches_every_screen_and_undo_loses_nothing(sitting):
    watcher, hero = Watcher(sitting, sitting.add_scene()), sitting.party[0]
    edit(sitting, "add_row", "pools", value="<b>Luck")
    watcher.check()
    assert "Most &lt;b&gt;Luck" in page(sitting, f"character/{hero.id}/edit/", sitting.ada)
    sitting.do(c.SetValue(character=hero.id, path="sheet.pools.b_luck", value="1"), sitting.ada)
    edit(sitting, "remove_row", "pools", row="b_luck")
    watcher.check()
    assert "<b>Luck" not in pools(sitting, hero.name)
    sitting.undo()
    watcher.check()
    assert pools(sitting, hero.name)["<b>Luck"] == 1


def test_what_uses_a_removed_field_is_listed_and_the_table_still_travels(sitting, tmp_path):
    edit(sitting, "remove_row", "numbers", row="might")
    edit(sitting, "remove_row", "pools", row="mana")
    assert "<b>Parting Blow:</b> There is no field @might" in page(sitting, "library/rules/")
    assert b"There is no field @might" in made(sitting, "rules")
    (file := tmp_path / "table.zip").write_bytes(download(sitting)[1].data)
    moved = at(sitting, import_on_host(file))
    assert moved.now.game.definition == sitting.now.game.definition
    edit(moved, "add_row", "pools", value="Mana")
    assert pools(moved, "Ilse Quill")["Mana"] == 5


def test_the_rules_go_to_another_table_as_a_pack(sit, sitting):
    edit(sitting, "set_value", "pools.mana.name", value="Ink")
    file, other = made(sitting, "rules", LoadedPack.objects.get().key), sit("any_game", None)
    edit(other, "add_row", "numbers", value="Ours")
    load(other, file)
    other.do(AddFoes(creature="Hedge Warlock"))
    assert pools(other, "Hedge Warlock") == {"Health": 20, "Ink": 4}
    assert len(other.now.shared.custom_actions) == 3
    other.undo(force=True)
    other.undo()
    assert other.now.game.definition.numbers[-1].name == "Ours"


def test_a_blank_table_starts_from_a_shipped_pack_and_makes_creatures_for_it(sit):
    sitting = sit("any_game", None)
    sitting.do(LoadSamplePack(sample="pier"))
    assert "Brawling" in page(sitting, "compendium/?open=creature.docker")
    sitting.do(PasteEntries(kind="creature", text="Name\tBrawn\nBear\t7"))
    sitting.do(CopyToBestiary(key="a1"))
    sitting.do(EditBestiaryEntry(key="a1", verb="set_value", path="sheet.numbers.brawn", value="5"))
    for creature in ("Bear", "a1"):
        sitting.do(AddFoes(creature=creature))
    assert [pools(sitting, each.name)["Health"] for each in sitting.foes] == [10, 8]


def test_any_game_is_the_last_choice_in_the_lobby(sitting):
    lobby = sitting.client(sitting.gm).get("/").content.decode()
    assert lobby.index('value="world_saga"') < lobby.index('value="any_game"')


def test_every_scene_follows_the_unit_of_distance_and_undo_takes_it_back(sitting):
    def scales(*keys):
        found = (sitting.situation(key).board.scale for key in keys)
        return [each.show(each.per_square) for each in found]

    here, wide, hero = sitting.now.on_air, sitting.add_scene(), sitting.party[0]
    sitting.do(c.SetScene(path="scale.per_square", value="100"), scene=wide)
    sitting.do(c.SetValue(character=hero.id, path="height", value="10"))
    watcher = Watcher(sitting, wide)
    edit(sitting, "set_value", "unit", value="m")
    watcher.check()
    assert scales(here, wide) == ["1.5 m", "30.5 m"]
    assert sitting.named(hero.name).height == 3
    sitting.undo()
    watcher.check()
    assert scales(here, wide) == ["5 ft", "100 ft"]
    edit(sitting, "set_value", "unit", value="sq")
    assert scales(here, sitting.add_scene()) == ["1 sq", "1 sq"]


def test_a_prompt_outlives_a_change_of_unit(sitting):
    edit(sitting, "set_value", "order", value="chosen")
    sitting.do(c.EndTurn())
    (waiting,) = sitting.now.waiting
    edit(sitting, "set_value", "unit", value="yd")
    assert sitting.send(sitting.gm, "answer", prompt=next(iter(waiting.asked))).status_code < 300
    table = sitting.situation()
    assert table.active
    assert table.board.scale == Scale(1, "yd")


def test_a_number_rolls_only_the_roll_of_its_name(sit):
    sitting = sit("any_game", None)
    sitting.do(c.CreateCharacter(name="Wren"))
    sheet = f"character/{sitting.party[0].id}/"
    assert "1d20+2" not in page(sitting, sheet)
    edit(sitting, "set_value", "numbers.attack.name", value="Strength")
    assert "1d20+2" in page(sitting, sheet)


def creature_pack(**fields):
    heading = {"format": "interject-pack", "version": 1, "game": "any_game", "name": "Mine"}
    pack = heading | {"entries": {"creature": [{"name": "Bear", **fields}]}}
    return packs.parse(msgspec.json.encode(pack))


def test_a_hand_written_creature_has_its_values_by_name_and_a_typo_is_refused(sitting):
    edit(sitting, "set_value", "numbers.might.name", value="Raw Power")
    pack = creature_pack(pools={"Health": 30}, numbers={"Raw power": 4})
    (bear,) = packs.whole(sitting.now.game, pack).entries
    assert (bear.value.pools, bear.value.numbers) == (
        {"health": 30, "max_health": 30},
        {"might": 4},
    )
    with pytest.raises(Refused, match=r"“Bear”: .* no `numbers.agilty`. .* `numbers.agility`"):
        packs.whole(sitting.now.game, creature_pack(numbers={"agilty": 4}))


def test_a_pack_leaves_out_what_the_rules_have_lost_and_keeps_a_wound(sit):
    sitting, other = sit("any_game", None), sit("any_game", None)
    edit(sitting, "add_row", "numbers", value="Luck")
    sitting.do(CopyToBestiary(key="a1"))
    for path, value in (("numbers.luck", "5"), ("pools.health", "4")):
        sitting.do(EditBestiaryEntry(key="a1", verb="set_value", path=f"sheet.{path}", value=value))
    edit(sitting, "remove_row", "numbers", row="luck")
    load(other, made(sitting, "bestiary"))
    (entry,) = (each for each in other.now.game.content if each.id == "a1")
    assert (entry.value.pools, entry.value.numbers) == ({"health": 4, "max_health": 10}, {})


def test_a_character_from_other_rules_is_told_what_is_kept_unseen(sit, sitting):
    file = files.write(sitting.now.game, copying.copy_of(sitting.now, sitting.party[0]))
    other = sit("any_game", None)
    other.do(ImportCharacter.from_file(other.gm, file, Side.PARTY))
    assert "rules lack is kept unseen: might, agility" in other.log(other.gm)
