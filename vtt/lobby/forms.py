from django import forms

from rules.engine.game import AnyGame
from rules.games import GAMES
from vtt.accounts.names import validate_name
from vtt.tables.models import Seat, Table


def games() -> list[AnyGame]:
    """One that is taught at the table comes after those with rules of their own."""
    return sorted(GAMES.values(), key=lambda game: game.definition is not None)


def game_choices() -> list[tuple[str, str]]:
    return [(game.id, game.name) for game in games()]


class NamingForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        validate_name(name)
        return name


class TableForm(NamingForm):
    game = forms.ChoiceField(choices=game_choices)

    class Meta:
        model = Table
        fields = ["name", "game"]
        widgets = {"name": forms.TextInput({"placeholder": "Thursday night"})}


class JoinForm(NamingForm):
    class Meta:
        model = Seat
        fields = ["name"]
        labels = {"name": "Your name"}
        widgets = {"name": forms.TextInput({"autofocus": True, "autocomplete": "nickname"})}
