"""Effects on projects, locks and broken things."""

from typing import Annotated

from msgspec import Meta

from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls
from rules.games.world_saga.effects.base import Change, Context, Effect, SignedDice
from rules.games.world_saga.sheet import MAX_DAYS, Armour, Wear


class Days(Effect, frozen=True, tag="Days"):
    """A change to the Building Days or Crafting Days of the project in hand."""

    change: Change = 0
    d6: SignedDice = 0

    def apply(self, context: Context) -> Steps[None]:
        play = context.play
        change, shown = yield from rolls.d6s(play, "Days", context.actor, self.change, self.d6)
        if project := context.project:
            project.days = min(max(project.days + change, 0), MAX_DAYS)
            play.tell(f"{project.name}: days left {change:+}, to {project.days}.", *shown)


class Unlock(Effect, frozen=True, tag="Unlock"):
    """A locked door beside the actor gives way."""

    def happen(self, context: Context) -> None:
        context.play.defeat_lock(context.actor)


class Refit(Effect, frozen=True, tag="Refit"):
    """The item under repair ends up in this state. Sound armour loses a Dent."""

    wear: Annotated[Wear, Meta(title="State")]

    def happen(self, context: Context) -> None:
        if (item := context.item) is None:
            return
        news = self.wear.label.lower()
        if isinstance(item, Armour) and item.wear.works:
            # It was only dented, so it serves as before whatever comes of the work.
            item.unfixable = not self.wear.works
            item.dents = max(item.dents - self.wear.works, 0)
            news = "its Dents are there to stay" if item.unfixable else f"{item.dents} Dents left"
        elif isinstance(item, Armour) and self.wear is Wear.SOUND:
            item.dents, item.wear = max(item.dents - 1, 0), Wear.SOUND
        else:
            item.wear = self.wear
        tone = Tone.SUCCESS if self.wear.works else Tone.FAILURE
        context.play.tell(f"{item.name}: {news}.", tone=tone)
