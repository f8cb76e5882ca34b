from django.conf import settings
from django.contrib import messages
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordForm
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from vtt.accounts import sessions
from vtt.accounts.access import require_owner, user_required
from vtt.accounts.forms import InvitationForm, SignInForm, SignUpForm
from vtt.accounts.links import AT_ONCE, invitation_url, sign_in_url
from vtt.accounts.models import Invitation, SignInLink, User
from vtt.links import base_address, qr_code

CAME_BY_LINK = "came_by_link"


class SignInView(LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        sessions.sign_in(self.request, form.get_user())
        return redirect(self.get_success_url())


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    sessions.sign_out(request)
    return redirect(settings.LOGIN_URL)


@require_http_methods(["GET", "POST"])
@never_cache
def enter(request: HttpRequest, key: str) -> HttpResponse:
    """A chat program fetches a link to preview it, so a stranger's GET only offers a button."""
    link = SignInLink.find(key)
    is_meant = request.method == "POST" or AT_ONCE in request.GET
    if link and not (is_meant or request.user == link.user):
        return render(request, "accounts/enter.html")
    if link and link.spend():
        sessions.sign_in(request, link.user)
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
    sessions.sign_in(request, user)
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
    sessions.end_other_sessions(request, user)
    request.session.pop(CAME_BY_LINK, None)
    messages.success(request, f"Password saved. Sign in anywhere as “{user.username}”.")
    return redirect(settings.LOGIN_REDIRECT_URL)


@user_required
def invitations(request: HttpRequest, user: User) -> HttpResponse:
    require_owner(user)
    form = InvitationForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return _gms_page(request, form)
    link = invitation_url(base_address(request), form.cleaned_data["note"])
    return _gms_page(request, InvitationForm(), link)


@require_POST
@user_required
def new_sign_in_link(request: HttpRequest, user: User, gm_id: int) -> HttpResponse:
    """The way back for a GM who has forgotten their password."""
    require_owner(user)
    gm = get_object_or_404(User, id=gm_id, is_owner=False)
    gm.sign_in_links.all().delete()
    return _gms_page(request, InvitationForm(), sign_in_url(base_address(request), gm), gm)


def _gms_page(
    request: HttpRequest, form: InvitationForm, link: str = "", signs_in: User | None = None
) -> HttpResponse:
    context = {
        "form": form,
        "signs_in": signs_in,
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
