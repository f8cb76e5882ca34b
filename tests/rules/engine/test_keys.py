"""Standing answers and clocks are stored by key, and shown by label."""

import msgspec

from rules.engine import conditions, timers
from rules.engine.changes import plain
from rules.engine.commands import AskAgain
from rules.engine.decoding import strictly
from rules.engine.labels import Labelled
from rules.engine.prompts import Question
from rules.engine.runner import run
from rules.engine.state import Condition, Standing
from rules.engine.statuses import Until
from rules.engine.upgrades import ToFormat2, rows_of, translate
from tests.rules.engine.skirmish import GAME


class Words(Labelled):
    DEFENCE = "defence", "Fending off"
    WATCH = "watch", "watch of the night"


def test_a_stored_question_keeps_its_topics_key_and_label():
    stored = msgspec.json.encode(Question(to=None, text="?", topic=Words.DEFENCE))
    question = msgspec.json.decode(stored, type=Question)
    assert (question.topic, question.topic_label) == ("defence", "Fending off")


def test_a_plain_topic_is_its_own_key_and_the_answer_can_be_withdrawn(table):
    table["orc"].sheet.points = 5
    table.take("ann", "strike", target="orc")
    table.answer("orc", "pass", always=True, dice=[1])
    assert table["orc"].standing == {"Defence": Standing("pass", "Pass", "Defence")}
    table["orc"].standing = {"defence": Standing("pass", "Pass", "Fending off")}
    command = AskAgain(character="orc", topic="defence")
    outcome = run(GAME, table.state, (), command, chance=table.chance, salt="again")
    assert outcome.state.characters["orc"].standing == {}
    assert outcome.label == "Ask again about Fending off"


def test_a_clock_is_worded_by_its_label(table, monkeypatch):
    monkeypatch.setattr(type(GAME), "clocks", (Words.WATCH,))
    situation = table.situation
    assert conditions.lifetime(situation, Until("watch", count=2)) == "watch of the night × 2"
    assert conditions.lifetime(situation, Until("moon")) == "moon × 1"
    assert conditions.clock_label(situation, "turn_start") == "start of turn"


class Upgrade(ToFormat2):
    clock_keys = {"Watch": "watch"}
    topic_keys = {"Fending off": "defence"}


def test_old_clocks_become_keys():
    clocks = ("start of turn", "end of turn", "round", "Watch", "moon")
    old = {"conditions": [{"name": "Wet", "until": {"clock": clock}} for clock in clocks]}
    Upgrade().character(old, {})
    new = [each.until.clock for each in strictly(old["conditions"], list[Condition])]
    assert new == [timers.TURN_START, timers.TURN_END, timers.ROUND, "watch", "moon"]


def test_old_standing_answers_move_to_their_keys(table):
    topics = ("Fending off", "Real dice", "Ducking")
    old = {topic: {"choice": "server", "label": "Roll for me"} for topic in topics}
    Upgrade().character({"conditions": [], "standing": old}, {})
    answers = strictly(plain(old), dict[str, Standing])
    assert list(answers) == ["defence", "real_dice", "Ducking"]
    assert tuple(each.topic_label for each in answers.values()) == topics
    table["ann"].standing, table.state.options.real_dice = answers, True
    table["orc"].sheet.points = 5
    table.take("ann", "strike", target="orc")
    table.answer("orc", "pass", dice=[4])
    assert (table.asked, table["orc"].sheet.health) == ([], 7)


def test_what_is_wrong_in_a_file_stays_for_the_decoder_to_name():
    data = {"speed": "Very Fast", "size": "Odd", "armor": [3], "items": [None, {}], "skills": 3}
    for name in ("speed", "size", "armor", "missing"):
        translate(data, name, {"Very Fast": "very_fast"})
    translate(None, "speed", {})
    assert (data["speed"], data["size"], data["armor"]) == ("very_fast", "Odd", [3])
    assert (rows_of(data, "items"), rows_of(data, "skills")) == ([{}], [])
