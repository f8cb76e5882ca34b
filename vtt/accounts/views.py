from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from vtt.accounts.access import require_owner, user_required
from vtt.accounts.forms import InvitationForm, SignUpForm
from vtt.accounts.links import invitation_url
from vtt.accounts.models import Invitation, SignInLink, User
from vtt.links import base_address, qr_code

BACKEND = "django.contrib.auth.backends.ModelBackend"
CAME_BY_LINK = "came_by_link"


@require_GET
@never_cache
def enter(request: HttpRequest, key: str) -> HttpResponse:
    link = SignInLink.find(key)
    if link and link.spend():
        login(request, link.user, BACKEND)
        request.session[CAME_BY_LINK] = True
        return redirect(link.destination or settings.LOGIN_REDIRECT_URL)
    if request.user.is_authenticated:
        # `play` opens the link in a browser, and the GM often clicks it as well.
        return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "accounts/link_spent.html", status=403)


@never_cache
def sign_up(request: HttpRequest, key: str) -> HttpResponse:
    form = SignUpForm(request.POST if request.method == "POST" else None)
    invitation = Invitation.find(key)
    if invitation and not form.is_valid():
        return render(request, "accounts/sign_up.html", {"form": form})
    with transaction.atomic():
        if not (invitation and invitation.spend()):
            return render(request, "accounts/invitation_spent.html", status=403)
        user = form.save()
    login(request, user, BACKEND)
    return redirect(settings.LOGIN_REDIRECT_URL)


@user_required
def password(request: HttpRequest, user: User) -> HttpResponse:
    # A sign-in link is also the way back from a forgotten password.
    knows_old = user.has_usable_password() and not request.session.get(CAME_BY_LINK)
    form_class = PasswordChangeForm if knows_old else SetPasswordForm
    form = form_class(user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/password.html", {"form": form})
    form.save()
    update_session_auth_hash(request, user)
    request.session.pop(CAME_BY_LINK, None)
    messages.success(request, f"Password saved. Sign in anywhere as “{user.username}”.")
    return redirect(settings.LOGIN_REDIRECT_URL)


@user_required
def invitations(request: HttpRequest, user: User) -> HttpResponse:
    require_owner(user)
    form = InvitationForm(request.POST if request.method == "POST" else None)
    link = None
    if form.is_valid():
        link = invitation_url(base_address(request), form.cleaned_data["note"])
        form = InvitationForm()
    context = {
        "form": form,
        "link": link,
        "qr_code": link and qr_code(link),
        "invitations": Invitation.unexpired().order_by("-expires_at"),
        "gms": User.objects.filter(is_owner=False).order_by("username"),
    }
    return render(request, "accounts/invitations.html", context)


@require_POST
@user_required
def withdraw(request: HttpRequest, user: User, invitation_id: int) -> HttpResponse:
    require_owner(user)
    Invitation.objects.filter(id=invitation_id).delete()
    return redirect("accounts:invitations")
