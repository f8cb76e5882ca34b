"""New single-use links, as absolute URLs."""

from django.urls import reverse

from vtt.accounts.models import Invitation, SignInLink, User


def sign_in_url(base: str, user: User, destination: str = "") -> str:
    key = SignInLink.issue(user=user, destination=destination)
    return base + reverse("accounts:enter", kwargs={"key": key})


def invitation_url(base: str, note: str) -> str:
    return base + reverse("accounts:sign_up", kwargs={"key": Invitation.issue(note=note)})
