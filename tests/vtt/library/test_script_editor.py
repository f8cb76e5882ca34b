"""The editor of a custom action's script, as its page and its commands."""

import html
import re

import pytest

from rules.engine.effects.checking import MAX_NESTING
from rules.engine.game import BLANK
from rules.engine.slots import Slot
from rules.games import GAMES

KEY = "own_000000000001"


class Editing:
    def __init__(self, sitting, original=BLANK):
        self.sitting = sitting
        self.send("copy_action", original=original, name="Zap", for_everyone="true")

    def send(self, command, /, **form):
        response = self.sitting.send(self.sitting.gm, command, key=KEY, **form)
        assert response.status_code == 204, response.text

    def set(self, path, value):
        self.send("edit_action", verb="set_value", path=path, value=value)

    def add(self, path, kind=""):
        """The path of the new row."""
        self.send("edit_action", verb="add_row", path=path, stock=kind)
        return Slot.at(self.sitting.situation().actions[KEY], path).children[-1].path

    @property
    def page(self):
        return self.sitting.get(self.sitting.gm, f"library/actions/{KEY}/").text

    def shows(self, path):
        return f'id="field-{path}"' in self.page

    def offers(self, path):
        found = f'"path": "{re.escape(path)}", "stock": "(\\w+)"'
        return re.findall(found, html.unescape(self.page))


def test_a_blank_action_is_the_first_original(sitting):
    page = sitting.get(sitting.gm, "library/actions/").text
    assert re.search(r'<option value="(\w+)"', page)[1] == BLANK


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_every_effect_that_is_offered_can_be_added_and_reads_back(sit, game):
    editing, words = Editing(sitting := sit(game)), sitting.now.game.vocabulary.words
    kinds = editing.offers("script.effects")
    assert {"harm", "condition", "save"} <= set(kinds)
    assert ("special" in kinds) == bool(words["specials"])
    for kind in kinds:
        editing.add("script.effects", kind)
    page = html.unescape(editing.page)
    assert "The target takes 1 harm" in page
    assert all(f">{label}</option>" in page for label in words["conditions"].values())


@pytest.mark.parametrize(
    ("field", "by", "value"),
    [
        ("unasked", "trigger", "attacked"),
        ("aim.reach", "aim.at", "foe"),
        ("aim.reach", "trigger", "foe_leaves"),
        ("aim.radius", "aim.at", "area"),
        ("cost.pool", "cost.points", "2"),
        ("cost.per", "cost.uses", "1"),
    ],
)
def test_a_field_shows_once_it_applies(sitting, field, by, value):
    editing = Editing(sitting)
    assert not editing.shows(f"script.{field}")
    editing.set(f"script.{by}", value)
    assert editing.shows(f"script.{field}")


def test_a_condition_shows_its_own_name_and_its_count_only_while_they_count(sitting):
    editing = Editing(sitting)
    row = editing.add("script.effects", "condition")
    assert (editing.shows(f"{row}.name"), editing.shows(f"{row}.count")) == (True, False)
    editing.set(f"{row}.condition", next(iter(sitting.now.game.condition_labels)))
    editing.set(f"{row}.lasts", "rounds")
    assert (editing.shows(f"{row}.name"), editing.shows(f"{row}.count")) == (False, True)
    editing.set(f"{row}.count", "3")
    for lasts, counts in (("to_turn", True), ("fight", False)):
        editing.set(f"{row}.lasts", lasts)
        assert editing.shows(f"{row}.count") == counts


def test_an_effect_for_a_target_that_nothing_picks_is_pointed_out(sitting):
    editing = Editing(sitting)
    editing.add("script.effects", "harm")
    assert "An effect needs a target" in editing.page
    editing.set("script.aim.at", "foe")
    assert "An effect needs a target" not in editing.page


def test_the_deepest_script_can_be_drawn(sitting):
    editing, path = Editing(sitting), "script.effects"
    for _ in range(MAX_NESTING - 1):
        table = editing.add(path, "table")
        path = f"{editing.add(f'{table}.rows')}.effects"
    assert editing.shows(f"{editing.add(path, 'harm')}.amount")


def test_a_players_tray_follows_an_edit_and_keeps_the_gms_secrets(sitting):
    editing, hero = Editing(sitting), sitting.party[0]
    row = editing.add("script.effects", "condition")
    editing.set(f"{row}.secret", "true")
    editing.set(f"{row}.name", "Zzyzx")
    editing.set("script.trigger", "attacked")
    editing.set("name", "Rebuke")
    assert hero.id in sitting.frames(sitting.ada)[-1]["changed"]
    assert "offer triggered" in sitting.tray(sitting.ada, hero.id)
    mine, gms = (
        sitting.get(seat, f"character/{hero.id}/action/{KEY}/").text
        for seat in (sitting.ada, sitting.gm)
    )
    assert "When I am attacked." in mine
    assert ("Zzyzx" in mine, "Zzyzx" in gms) == (False, True)
    assert "Zzyzx" not in str(sitting.frames(sitting.ada))
