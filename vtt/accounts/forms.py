from collections.abc import Mapping

from django import forms
from django.contrib.auth.forms import AuthenticationForm, BaseUserCreationForm
from django.http import HttpRequest

from vtt.accounts.models import NAME_TAKEN, Invitation, User
from vtt.accounts.names import folded, validate_name


def name_field() -> forms.CharField:
    """Django's own field for user names rewrites some characters. This keeps them as typed."""
    attributes = {"autofocus": True, "autocomplete": "username", "autocapitalize": "none"}
    return forms.CharField(label="Name", max_length=60, widget=forms.TextInput(attributes))


class SignInForm(AuthenticationForm):
    username = name_field()

    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match.",
    }


class SignUpForm(BaseUserCreationForm):  # type: ignore[type-arg]
    username = name_field()

    class Meta:
        model = User
        fields = ["username"]

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        validate_name(name)
        if folded(name) in map(folded, User.objects.values_list("username", flat=True)):
            raise forms.ValidationError(NAME_TAKEN)
        return name


class InvitationForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Invitation
        fields = ["note"]


def throttled_name(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """Names match in any letter case, so failed sign-ins must be counted in any case too."""
    return (credentials or request.POST).get("username", "").strip().casefold()
