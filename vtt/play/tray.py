"""What a character can do, for whoever plays them."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.engine import runner
from rules.engine.actions import AnyAction, declare, timing_for, unavailable
from rules.engine.display import Fact
from rules.engine.effects.describing import describe
from rules.engine.errors import Refused
from rules.engine.inputs import Entries, Option, Path, Target
from rules.engine.state import AnyCharacter
from vtt.play.view_builder import ViewBuilder

NEAREST_FEW = 3


@dataclass(frozen=True)
class Offer:
    action: AnyAction
    price: str
    reason: str
    """Why it is unavailable."""
    has_form: bool
    readies: bool
    """Whether it can be taken now, and waits for a trigger."""


def offers(view: ViewBuilder, actor: AnyCharacter) -> dict[str, list[Offer]]:
    """The character's actions, by group."""
    table = view.situation
    groups: dict[str, list[Offer]] = {}
    for action in table.actions_of(actor):
        if not action.listed(table, actor):
            continue
        reason = unavailable(table, actor, action) or ""
        inputs = () if reason else action.form(table, actor)
        groups.setdefault(action.group, []).append(
            Offer(
                action=action,
                price=view.say(action.full_price(table, actor)),
                reason=view.say(reason),
                has_form=bool(reason or inputs or forecast(view, actor, action, {}).facts),
                readies=any(field.name == "when" for field in inputs),
            )
        )
    return groups


def description(view: ViewBuilder, action: AnyAction) -> str:
    """What a custom action's script does. The game's own actions have a summary for that."""
    if action.id in view.game.originals:
        return ""
    return describe(view.game, action.script, attack=action.attack, to_gm=view.is_gm)


def allowance(view: ViewBuilder, actor: AnyCharacter) -> float | None:
    """How far a drag may take the character now, if the rules say."""
    table = view.situation
    if not table.in_fight or not table.may_act(actor):
        return None
    move = table.actions[view.game.move_action(table, actor)]
    return next((each.reach for each in move.form(table, actor) if isinstance(each, Path)), None)


def out_of_reach(view: ViewBuilder, actor: AnyCharacter, action: AnyAction) -> list[Option]:
    """The nearest few of those whom the action could be used on, if only distance prevents it."""
    table = view.situation
    if not unavailable(table, actor, action) or unavailable(table, actor, action, overruled=True):
        return []
    far = {
        option.value: option
        for field in view.inputs(action.form(table, actor))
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
    actor: AnyCharacter,
    action: AnyAction,
    entries: Entries,
    *,
    overruled: bool = False,
) -> Forecast:
    """The modifiers and chances that this audience may know, or what is still wrong."""
    if action.offered_when:
        return Forecast([], f"{action.offered_when}.")
    table = view.situation
    timing = timing_for(table, actor, action, overruled=overruled)
    try:
        act = declare(table, actor, action, entries, timing, overruled=overruled)
    except Refused as refusal:
        return Forecast([], view.say(str(refusal)))
    return Forecast(known(view, action.full_forecast(table, act)))


def answer_forecast(
    view: ViewBuilder, actor: AnyCharacter, prompt_id: str, entries: Entries
) -> Forecast:
    """The same for an answer to one of the character's prompts, while that is open."""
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
