"""The GM's ruling on an Action Check."""

from collections.abc import Sequence
from dataclasses import replace

from rules.engine.events import Modifier
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Option, Values, options_of
from rules.games.open_adventure import scores
from rules.games.open_adventure.plans import Against, CheckPlan
from rules.games.open_adventure.sheet import Attribute, Hero
from rules.games.open_adventure.types import Character

VERDICTS = (
    Option("roll", "Roll"),
    Option("compare", "Compare scores", "No dice: the Action Score is the total"),
    Option("works", "It just works", "With Effect 0"),
    Option("impossible", "Not possible", "It costs them nothing", declines=True),
)


def attribute_options(character: Character) -> tuple[Option, ...]:
    score = character.sheet.stats.score
    return tuple(Option(each, each.label, str(score(each))) for each in Attribute)


def ruling_inputs(plan: CheckPlan) -> list[AnyInput]:
    """The plan as a form, so that leaving it alone changes nothing."""
    attributes = attribute_options(plan.actor)
    inputs: list[AnyInput] = [
        Choice(name="attribute", label="Attribute", options=attributes, default=plan.attribute)
    ]
    if plan.rivals:
        against = options_of(Against)
        inputs.append(
            Choice(name="against", label="Against", options=against, default=plan.against)
        )
    inputs += [
        Number(
            name="difficulty",
            label="Base difficulty",
            default=_suggested(plan),
            low=0,
            hint="A new number replaces any Defense or opposed roll. 3 is very easy, 9 moderate.",
        ),
        Number(name="benefits", label="More Benefits", low=-20, high=20),
        Number(name="drawbacks", label="More Drawbacks", low=-20, high=20),
    ]
    if plan.rivals:
        rival = plan.rivals[0]
        inputs.append(
            Choice(
                name="resist",
                label="Opposed with",
                options=attribute_options(rival),
                default=scores.best_of(rival, plan.resist),
                advanced=True,
            )
        )
    if isinstance(plan.actor.sheet.stats, Hero):
        inputs.append(Flag(name="mo", label="Their MO applies", default=plan.trained))
        inputs.append(Flag(name="stunt", label="A Stunt", default=plan.stunt, advanced=True))
    return inputs


def _suggested(plan: CheckPlan) -> int:
    return 0 if plan.opposed else min(plan.base, 999)


def ruled(plan: CheckPlan, form: Sequence[AnyInput], ruling: Values) -> CheckPlan:
    """The plan as the GM left it. A score that was not touched stays live."""
    changed = {f.name for f in form if getattr(f, "default", None) != ruling.values[f.name]}
    sources = plan.sources
    plan = replace(plan, attribute=Attribute(ruling.text("attribute")))
    if "against" in changed:
        plan = replace(plan, against=Against(ruling.text("against")))
    if "difficulty" in changed or ("against" in changed and plan.against is Against.NUMBER):
        reads = () if "difficulty" in changed else sources
        plan = replace(plan.at(ruling.number("difficulty"), *reads), against=Against.NUMBER)
    if "resist" in changed:
        plan = replace(plan, resist=[Attribute(ruling.text("resist"))])
    if "mo" in ruling:
        plan = replace(plan, trained=ruling.flag("mo"), stunt=ruling.flag("stunt"))
    plan = plan.plus(Modifier("GM", ruling.number("benefits")))
    return plan.minus(Modifier("GM", ruling.number("drawbacks")))
