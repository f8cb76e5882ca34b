"""New single-use links, as absolute URLs."""

from django.urls import reverse

from vtt.accounts.models import Invitation, SignInLink, User

AT_ONCE = "at-once"
"""With this query a sign-in link needs no click, so it is only for a browser that we open."""


def sign_in_url(base: str, user: User, destination: str = "") -> str:
    key = SignInLink.issue(user=user, destination=destination)
    return base + reverse("accounts:enter", kwargs={"key": key})


def at_once(url: str) -> str:
    return f"{url}?{AT_ONCE}"


def invitation_url(base: str, note: str) -> str:
    return base + reverse("accounts:sign_up", kwargs={"key": Invitation.issue(note=note)})
