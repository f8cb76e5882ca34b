"""Every command is refused for a seat that may not give it, and every URL likewise."""

import pytest
from django.urls import resolve

from rules.engine import commands
from rules.engine.errors import Refused
from rules.engine.runner import Answer
from tests.vtt import routes
from tests.vtt.routes import EVERY_COMMAND, URLS, as_form, example, stocked  # noqa: F401
from vtt.play.audiences import PUBLIC
from vtt.play.commands.asking import RequestRoll
from vtt.play.commands.base import Forbidden
from vtt.play.commands.seating import ReissueLink, RemoveSeat
from vtt.play.commands.talk import Say
from vtt.play.models import OFF_SCENE, Commit
from vtt.play.writing import changing
from vtt.tables.services import knock

pytestmark = pytest.mark.sweep

# Any other command is the GM's alone. An answer, an undo and a redo are checked by what they name.
OPEN_TO_ANY_PLAYER = {"say", "create_character", "sketch", "rub_out", "answer", "undo", "redo"}
# These are checked by their page, in tests/vtt/journal.
OPEN_TO_ANY_PLAYER |= {"add_page", "write_page", "rename_page", "move_page", "delete_page"}
OPEN_TO_ANY_PLAYER |= {"share_page", "roll_table", "restore_page"}
OPEN_FOR_OWN_CHARACTER = {
    *("take", "end_turn", "call_now", "roll_check", "improvise", "listen", "stand_down"),
    *("set_value", "add_row", "remove_row", "move_row", "adjust", "mark", "unmark", "ask_again"),
    "take_stairs",
    *("drag", "move_several", "use_door", "note", "drop_portrait", "assign"),
    *("take_entry", "move_item", "take_all", "buy", "go_to_place", "plot_route", "light_item"),
}


def let_through(sitting, seat, about):
    """The keys of the commands about this character that are not forbidden to the seat."""
    passed = set()
    # Assigning gives the character up, so it goes last.
    for key in sorted(EVERY_COMMAND, key=lambda key: key == "assign"):
        command, commits = example(EVERY_COMMAND[key], about), Commit.objects.count()
        if forbidden(sitting, seat, key, command):
            assert Commit.objects.count() == commits, key
        else:
            passed.add(key)
    return passed


def forbidden(sitting, seat, key, command):
    if (form := as_form(command)) is not None:
        response = routes.post_command(sitting, seat, key, form)
        assert response.status_code in (204, 403, 422), key
        return response.status_code == 403
    try:
        sitting.do(command, by=seat)
    except Refused as refusal:
        return isinstance(refusal, Forbidden)
    return False


@pytest.mark.parametrize("whose", ["another player's", "nobody's", "a foe"])
def test_a_player_may_do_nothing_about_anyone_elses_character(sitting, whose):
    party, foe = sitting.party, sitting.foes[0]
    other = {"another player's": party[1], "nobody's": party[3], "a foe": foe}[whose]
    assert let_through(sitting, sitting.ada, other.id) == OPEN_TO_ANY_PLAYER


@pytest.mark.parametrize("where", ["with the party", "on another scene", "on no scene"])
def test_a_player_may_not_run_the_table_even_for_their_own_character(sitting, where):
    hero = sitting.party[0]
    if where != "with the party":
        sitting.send_to(OFF_SCENE if where == "on no scene" else sitting.add_scene(), hero)
    assert let_through(sitting, sitting.ada, hero.id) == OPEN_TO_ANY_PLAYER | OPEN_FOR_OWN_CHARACTER


def test_the_gm_is_forbidden_nothing(sitting):
    assert let_through(sitting, sitting.gm, sitting.party[0].id) == set(EVERY_COMMAND)


def test_spectators_and_those_waiting_removed_or_shut_out_may_give_no_command(sitting):
    with changing(sitting.table.id):
        waiting = knock(sitting.table, "Cy")
    sitting.do(ReissueLink(seat=sitting.ada.id))
    sitting.do(RemoveSeat(seat=sitting.ben.id))
    hero = sitting.party[0].id
    for seat in (sitting.spectators, waiting, sitting.ada, sitting.ben):
        assert let_through(sitting, seat, hero) == set()
        # A socket that was opened earlier does not pass the check on the cookie again.
        for kind in EVERY_COMMAND.values():
            with pytest.raises(Forbidden):
                sitting.do(example(kind, hero), by=seat)


def test_every_url_answers_each_kind_of_visitor_as_listed(stocked):  # noqa: F811
    seats, wrong, covered = (stocked.gm, stocked.ada, stocked.waiting, None), {}, set()
    for url, expected in URLS.items():
        responses = [routes.request(stocked, seat, url) for seat in seats]
        if (statuses := tuple(each.status_code for each in responses)) != expected:
            wrong[url] = statuses
        if expected[1:] == (302, 302, 302) and "/return/" not in url:
            assert all(each.url.startswith("/sign-in/") for each in responses[1:]), url
        covered.add(resolve(responses[0].request["PATH_INFO"]).route)
    assert wrong == {}
    assert covered == set(routes.every_route())


def test_a_spectators_key_opens_no_url_of_its_seat(stocked):  # noqa: F811
    for url in (each for each in URLS if "{seat}" in each):
        status = routes.request(stocked, stocked.spectators, url).status_code
        assert status == (404 if "nights/" in url else 403), url


def test_a_player_gets_only_the_sheet_and_menu_of_anothers_character(stocked):  # noqa: F811
    for url in (each for each in URLS if "{hero}" in each):
        response, is_menu = routes.request(stocked, stocked.ben, url), url.endswith("/menu/")
        is_open = is_menu or url.endswith("character/{hero}/")
        assert response.status_code == (200 if is_open else 403), url
        assert not (is_menu and "hx-post" in response.text)


@pytest.mark.parametrize("privilege", ["overrule", "secret"])
def test_a_player_cannot_take_the_gms_liberties(sitting, privilege):
    with pytest.raises(Forbidden):
        sitting.do(
            commands.Take(character=sitting.party[0].id, action="x", **{privilege: True}),
            by=sitting.ada,
        )


@pytest.mark.parametrize("path", ["size", "sheet_open", "house", "options.review"])
def test_a_player_edits_only_their_sheet(sitting, path):
    for character in (sitting.party[0].id, None):
        with pytest.raises(Forbidden):
            sitting.do(commands.SetValue(character=character, path=path, value="2"), by=sitting.ada)


def test_only_the_one_asked_and_the_gm_see_or_answer_a_prompt(sitting):
    sitting.do(RequestRoll(characters=(sitting.party[0].id,), check=""))
    prompt = sitting.prompts()[0].id
    sees = [prompt in str(sitting.snapshot(audience)) for audience in sitting.seats]
    assert sees == [True, True, False]
    assert prompt not in str(sitting.frames(PUBLIC))
    with pytest.raises(Forbidden):
        sitting.do(Answer(prompt=prompt), by=sitting.ben)
    sitting.do(Answer(prompt=prompt), by=sitting.ada)
    assert not sitting.prompts()


def test_a_claimed_character_cannot_be_taken(sitting):
    response = sitting.send(
        sitting.ben, "assign", character=sitting.party[0].id, seat=sitting.ben.id.hex
    )
    assert (response.status_code, response.text) == (
        422,
        f"Ada has just taken {sitting.party[0].name}.",
    )


def test_a_player_owns_the_character_they_make(sitting):
    sitting.send(sitting.ada, "create_character", name="Ægir 竜")
    assert sitting.now.player_of(sitting.named("Ægir 竜").id) == sitting.ada


def test_a_gm_cannot_reach_the_seats_of_another_table(sit):
    ours, theirs = sit(), sit()
    assert ours.send(ours.gm, "remove_seat", seat=theirs.ada.id).status_code == 422
    theirs.do(Say(text="Still here"), by=theirs.ada)
    assert "Still here" not in ours.log(ours.gm)
