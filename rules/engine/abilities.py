"""What one character or item can do that others cannot, in the language of effects."""

from typing import Annotated

from msgspec import Meta

from rules.engine import icons
from rules.engine.effects.language import Script, Trigger
from rules.engine.layout import Folded
from rules.engine.lights import DarkSight
from rules.engine.rows import Row


class Ability(Row, frozen=True, kw_only=True):
    """It becomes an action that only its owner has. With an empty script it is only its text."""

    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60)] = "Ability"
    description: Annotated[str, Meta(title="Description", max_length=2000)] = ""
    icon: Annotated[icons.Icon, Folded()] = ""
    attack: Annotated[bool, Meta(title="It is an attack")] = False
    spell: Annotated[bool, Meta(title="It is a spell")] = False
    uses_up: Annotated[bool, Meta(title="It uses up one of its item")] = False
    dark_sight: DarkSight = 0
    dim_sight: Annotated[bool, Meta(title="Sees well in dim light"), Folded()] = False
    script: Annotated[Script, Meta(title="Trigger, cost and effects")] = Script()

    @property
    def is_triggered(self) -> bool:
        return self.script.trigger is not Trigger.ON_MY_TURN

    @property
    def shown_icon(self) -> str:
        """Its own, or else one for the sort of thing that it is."""
        sorts = {
            icons.SPELL: self.spell,
            icons.ATTACK: self.attack,
            icons.REACTION: self.is_triggered,
        }
        return self.icon or next((icon for icon, fits in sorts.items() if fits), icons.ABILITY)

    @property
    def does_something(self) -> bool:
        return self.script != Script()


Abilities = Annotated[list[Ability], Meta(title="Abilities", max_length=50)]
