from django import forms

from rules.games import GAMES
from vtt.tables.models import Seat, Table


def game_choices() -> list[tuple[str, str]]:
    return [(game.id, game.name) for game in GAMES.values()]


class TableForm(forms.ModelForm):  # type: ignore[type-arg]
    game = forms.ChoiceField(choices=game_choices)

    class Meta:
        model = Table
        fields = ["name", "game"]
        widgets = {"name": forms.TextInput({"placeholder": "Thursday night"})}


class JoinForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Seat
        fields = ["name"]
        labels = {"name": "Your name"}
        widgets = {"name": forms.TextInput({"autofocus": True, "autocomplete": "nickname"})}
