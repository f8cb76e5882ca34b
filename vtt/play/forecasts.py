"""What the form of an action or a prompt says, besides its inputs."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.engine import runner
from rules.engine.actions import AnyAction, declare, timing_for, unavailable
from rules.engine.display import Fact
from rules.engine.effects.describing import describe
from rules.engine.errors import Refused
from rules.engine.inputs import Entries, Option, Target
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter
from vtt.play.view_builder import ViewBuilder

NEAREST_FEW = 3


def description(view: ViewBuilder, action: AnyAction) -> str:
    """What a custom action's script does. The game's own actions have a summary for that."""
    if action.id in view.game.originals:
        return ""
    return describe(view.game, action.script, attack=action.attack, to_gm=view.is_gm)


def out_of_reach(
    view: ViewBuilder, table: AnySituation, actor: AnyCharacter, action: AnyAction
) -> list[Option]:
    """The nearest few of those whom the action could be used on, if only distance prevents it."""
    if not unavailable(table, actor, action) or unavailable(table, actor, action, overruled=True):
        return []
    far = {
        option.value: option
        for field in view.inputs(table.form_of(action, actor))
        if isinstance(field, Target) and not field.available and table.may_act(actor)
        for option in field.options
    }
    nearest = sorted(far, key=lambda key: table.board.distance(actor, table.state.characters[key]))
    return [far[key] for key in nearest[:NEAREST_FEW]]


@dataclass(frozen=True)
class Forecast:
    facts: list[tuple[str, str]]
    objection: str = ""


def forecast(
    view: ViewBuilder,
    table: AnySituation,
    actor: AnyCharacter,
    action: AnyAction,
    entries: Entries,
    *,
    overruled: bool = False,
) -> Forecast:
    """The modifiers and chances that this audience may know, or what is still wrong."""
    if action.offered_when:
        return Forecast([], f"{action.offered_when}.")
    timing = timing_for(table, actor, action, overruled=overruled)
    try:
        act = declare(table, actor, action, entries, timing, overruled=overruled)
    except Refused as refusal:
        return Forecast([], view.say(str(refusal)))
    return Forecast(known(view, action.full_forecast(table, act)))


def answer_forecast(
    view: ViewBuilder, actor: AnyCharacter, prompt_id: str, entries: Entries
) -> Forecast:
    """The forecast for an answer to one of the character's prompts, while that is open."""
    pauses = view.scene.pauses
    prompts = (each for pause in pauses for each in pause.prompts if each.has_forecast)
    if not any(each.id == prompt_id and each.question.to == actor.id for each in prompts):
        return Forecast([])
    answer = runner.Answer(prompt=prompt_id, entries=entries)
    try:
        return Forecast(known(view, runner.forecast(view.game, view.state, pauses, answer)))
    except Refused as refusal:
        return Forecast([], view.say(str(refusal)))


def known(view: ViewBuilder, facts: Iterable[Fact]) -> list[tuple[str, str]]:
    """The label and the value of each fact that this audience may know."""
    readable = (fact for fact in facts if all(map(view.reads, fact.reads)))
    return [(view.say(fact.label), view.say(fact.value)) for fact in readable]
