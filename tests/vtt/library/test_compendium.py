import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.engine.commands import AddRow, EndFight, SetValue, Take
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games import GAMES
from vtt.library import compendium
from vtt.library.commands.bestiary import AddFoes, CopyToBestiary
from vtt.library.commands.entries import (
    AddEntry,
    DeleteEntry,
    EditEntry,
    PasteEntries,
    StartEntry,
    TakeEntry,
)
from vtt.play.commands.base import Forbidden, NeedsConsent
from vtt.play.models import OwnEntry


@pytest.fixture
def sitting(sit):
    return sit("troika")


def page(sitting, seat, path):
    response = sitting.client(seat).get(seat.get_absolute_url() + path)
    assert response.status_code == 200
    return response.text


def edit(sitting, key, path, value="", **fields):
    sitting.do(EditEntry(**{"verb": "set_value"} | fields, key=key, path=path, value=value))


def names(sitting, seat, words):
    return [each.name for each in compendium.search(sitting.now, seat, words)]


def add_summoning(sitting):
    sitting.do(AddEntry(key="c1", kind="creature", name="Zzyzx"))
    sitting.do(AddEntry(key="a1", kind="ability", name="Whistle"))
    edit(sitting, "a1", "sheet.script.effects", verb="add_row", stock="summon")
    [summon] = OwnEntry.objects.get(key="a1").data["script"]["effects"]
    edit(sitting, "a1", f"sheet.script.effects.{summon['id']}.creature", "c1")


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_every_kind_has_a_form_and_a_blank_creature_can_be_played(sit, game):
    sitting = sit(game)
    for number, kind in enumerate(sitting.now.game.entry_kinds):
        key = f"{number:x}"
        sitting.do(AddEntry(key=key, kind=kind, name=f"Our {kind}"))
        edit(sitting, key, "description", "<b>Ours</b>")
        assert f"Our {kind}" in page(sitting, sitting.gm, f"compendium/add/?kind={kind}")
        assert "field-description" in page(sitting, sitting.gm, f"compendium/own/{key}/")
        shown = page(sitting, sitting.gm, f"compendium/?words=ours&open={kind}.{key}")
        assert "Copy and change" in shown
        assert "&lt;b&gt;Ours" in shown
    sitting.do(AddFoes(creature="Our creature", x=1, y=1))
    sitting.do(CopyToBestiary(key="b1"))
    sitting.do(AddFoes(creature="b1"))
    assert sitting.named("Our creature").at == Point(1, 1)
    assert not sitting.now.game.is_down(sitting.named("New creature"))


def test_a_player_gets_no_trace_of_a_creature_or_a_secret_entry(sitting):
    hero, ada = sitting.party[0].id, sitting.ada
    sitting.do(AddEntry(key="a1", kind="ability", name="Zzyzx rite"))
    assert "compendium" in sitting.frames(ada)[-1]["changed"]
    edit(sitting, "a1", "secret", "on")
    sitting.do(AddRow(character=hero, path="sheet.abilities"), by=ada)
    sheet = f"character/{hero}/?edit=1"
    before = [page(sitting, ada, path) for path in ("compendium/", sheet)], len(sitting.frames(ada))

    sitting.do(AddEntry(key="c1", kind="creature", name="Zzyzx"))
    edit(sitting, "a1", "description", "Calls the worm")
    after = [page(sitting, ada, path) for path in ("compendium/", sheet)], len(sitting.frames(ada))
    assert after == before
    assert names(sitting, sitting.gm, "zzyzx") == ["Zzyzx", "Zzyzx rite"]
    assert names(sitting, ada, "zzyzx") == []
    for entry in ("a1", "unknown"):
        with pytest.raises(Refused, match=r"^There is no such ability\.$"):
            sitting.do(TakeEntry(character=hero, kind="ability", entry=entry), by=ada)
    effects = f"sheet.abilities.{sitting.party[0].sheet.abilities[-1].id}.script.effects"
    with pytest.raises(Refused, match="not among your choices"):
        sitting.do(AddRow(character=hero, path=effects, stock="summon"), by=ada)
    sitting.do(AddRow(character=hero, path=effects, stock="summon"))
    summon = sitting.party[0].sheet.abilities[-1].script.effects[0].id
    with pytest.raises(Refused, match="not among your choices"):
        sitting.do(
            SetValue(character=hero, path=f"{effects}.{summon}.creature", value="c1"), by=ada
        )


def test_a_player_takes_an_entry_on_their_own_sheet_and_undoes_it(sitting):
    sitting.do(AddEntry(key="a1", kind="ability", name="Whistle"))
    take, before = (
        TakeEntry(character=sitting.party[0].id, kind="ability", entry="a1"),
        sitting.state,
    )
    with pytest.raises(Forbidden):
        sitting.do(take, by=sitting.ben)
    sitting.do(take, by=sitting.ada)
    assert sitting.party[0].sheet.abilities[-1].name == "Whistle"
    sitting.undo(by=sitting.ada)
    assert sitting.state == before


@pytest.mark.parametrize("deleted", [False, True])
def test_the_rules_summon_a_tables_own_creature_for_as_long_as_it_is_there(sitting, deleted):
    sitting.do(EndFight())
    add_summoning(sitting)
    sitting.do(TakeEntry(character=sitting.party[0].id, kind="ability", entry="a1"))
    if deleted:
        sitting.do(DeleteEntry(key="c1"))
    hero = sitting.party[0]
    action = next(each for each in sitting.situation().actions_of(hero) if each.name == "Whistle")
    sitting.do(Take(character=hero.id, action=action.id), by=sitting.ada)
    assert ("nothing comes" if deleted else "Zzyzx appears") in sitting.log(sitting.gm)


def test_an_entry_that_a_waiting_action_has_used_cannot_change_until_it_is_over(sitting):
    sitting.do(EndFight())
    add_summoning(sitting)
    edit(sitting, "a1", "sheet.script.effects", verb="add_row", stock="ask")
    sitting.do(TakeEntry(character=sitting.party[0].id, kind="ability", entry="a1"))
    hero = sitting.party[0]
    action = next(each for each in sitting.situation().actions_of(hero) if each.name == "Whistle")
    sitting.do(Take(character=hero.id, action=action.id), by=sitting.ada)

    with pytest.raises(Refused, match="waiting"):
        edit(sitting, "c1", "sheet.skill", "11")
    with pytest.raises(Refused, match="waiting"):
        sitting.do(DeleteEntry(key="c1"))
    edit(sitting, "a1", "name", "Hum")
    [prompt] = sitting.prompts()
    option = prompt.question.options[0].value
    assert sitting.send(sitting.gm, "answer", prompt=prompt.id, option=option).status_code == 204
    assert not sitting.prompts()
    edit(sitting, "c1", "sheet.skill", "11")


def test_each_row_added_to_a_rank_table_is_for_the_next_rank(sit):
    sitting = sit("break_rpg")
    sitting.do(AddEntry(key="c1", kind="calling", name="Warden"))
    for _ in range(3):
        edit(sitting, "c1", "sheet.ranks", verb="add_row")
    game = sitting.now.game
    calling = game.content.get(game.kind("calling"), "c1").value
    assert [row.rank for row in calling.ranks] == [1, 2, 3]


def test_a_changed_entry_stands_in_for_the_games_at_one_table_until_it_is_deleted(sit):
    sitting, other = sit("troika"), sit("troika")
    original = GAMES["troika"].content.every(GAMES["troika"].kind("creature"))[0]
    sitting.do(AddEntry(key="c1", kind="creature", original=original.id, replaces=True))
    edit(sitting, "c1", "sheet.skill", "77")
    assert sitting.now.game.creature(original.id).sheet.skill == 77
    assert other.now.game.creature(original.id).sheet == original.value
    assert original.value.skill != 77
    sitting.do(DeleteEntry(key="c1"))
    assert sitting.now.game.creature(original.id).sheet == original.value


def test_pasted_rows_go_in_all_together_or_not_at_all_and_again_as_changes(sitting):
    with pytest.raises(Refused, match="Row 3, “Yeti”: Skill: give a whole number"):
        sitting.do(PasteEntries(kind="creature", text="Name,Skill\nZzyzx,4\nYeti,high"))
    with pytest.raises(NeedsConsent, match="no field for “Page”"):
        sitting.do(PasteEntries(kind="creature", text="Name,Skill,Page\nZzyzx,4,12"))
    assert not OwnEntry.objects.exists()
    sitting.do(PasteEntries(kind="creature", text="Name,Skill,Page\nZzyzx,4,12", force=True))
    sitting.do(PasteEntries(kind="creature", text="Name\tArmour\nZzyzx\t2"))
    sheet = sitting.now.game.creature("Zzyzx").sheet
    assert (OwnEntry.objects.count(), sheet.skill, sheet.armour) == (1, 4, 2)


def test_an_item_lies_where_it_is_dropped_and_stacks_on_a_sheet(sitting):
    sitting.do(PasteEntries(kind="item", text="Name,Count\nTacks,12"))
    sitting.do(StartEntry(kind="item", entry="Tacks", x=1, y=2))
    [pile] = [each for each in sitting.situation().board.piles if each.at == Point(1, 2)]
    assert [(each.name, each.count) for each in pile.items] == [("Tacks", 12)]
    sitting.do(PasteEntries(kind="item", text="Name,Slots\nTacks,0"))
    for _ in range(2):
        sitting.do(TakeEntry(character=sitting.party[0].id, kind="item", entry="Tacks"))
    assert sum(each.count for each in sitting.party[0].sheet.items if each.name == "Tacks") == 24


def test_a_command_does_not_read_the_content(sitting):
    sitting.do(AddEntry(key="c1", kind="creature", name="Zzyzx"))
    with CaptureQueriesContext(connection) as queries:
        sitting.do(AddFoes(creature="c1"))
    assert not any("ownentry" in each["sql"] or "loadedpack" in each["sql"] for each in queries)
