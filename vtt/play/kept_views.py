"""A scene keeps its views, so that the next command starts from them instead of building them."""

from dataclasses import dataclass
from typing import Any

from rules.engine.caching import cached_property
from vtt.play import listings
from vtt.play.figures import Figures, figures
from vtt.play.view_builder import ViewBuilder


@dataclass(frozen=True)
class View:
    setting: object
    """What it was built from, besides its scene."""
    figures: Figures
    parts: dict[str, Any]

    @cached_property
    def arranged(self) -> dict[str, Any]:
        return listings.arranged(self.parts)


def view_of(builder: ViewBuilder, earlier: View | None = None) -> View:
    """`earlier` is the same audience's view of an earlier state of the scene."""
    setting, kept = (builder.game, builder.table.outside), builder.scene.views
    view: View | None = kept.get(builder.is_gm)
    if view is None or view.setting != setting:
        among = figures(builder, earlier.figures if earlier and earlier.setting == setting else {})
        view = kept[builder.is_gm] = View(setting, among, builder.play_parts(among))
    return view
