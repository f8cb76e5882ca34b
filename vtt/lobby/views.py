"""The ways to a table: the GM's lobby, the players' link and a personal link."""

from django.contrib import messages
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rules.games import DEFAULT_GAME, GAMES
from vtt.accounts.access import require_owner, user_required
from vtt.accounts.models import User
from vtt.accounts.names import folded
from vtt.campaign.closing import deleted_by
from vtt.campaign.tasks import exports_of, sweep
from vtt.journal.samples import pin_notes
from vtt.lobby import adventures, gms
from vtt.lobby.forms import JoinForm, TableForm, games
from vtt.maps.art import lasting
from vtt.play.setup import open_sample, open_table
from vtt.play.writing import changing
from vtt.tables.access import dead_link, held_seat, remember
from vtt.tables.models import Seat, Table
from vtt.tables.services import SeatingError, knock


@user_required
def lobby(request: HttpRequest, user: User) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    form = TableForm(posted, initial={"game": DEFAULT_GAME})
    if form.is_valid():
        table = open_table(user, form.cleaned_data["name"], form.cleaned_data["game"])
        return redirect(table.gm_seat)
    sweep()
    players = Seat.objects.filter(role=Seat.Role.PLAYER).exclude(status=Seat.Status.REMOVED)
    seats = (
        user.seats.filter(table__closedtable=None)
        .select_related("table")
        .prefetch_related(Prefetch("table__seats", players, to_attr="players"))
        .order_by("-table__created_at")
    )
    exports = exports_of(user)
    context = {
        "form": form,
        "seats": [(seat, GAMES.get(seat.table.game), exports.get(seat.table_id)) for seat in seats],
        "games": games(),
        "adventures": adventures.shipped(),
        "deleted": deleted_by(user),
    }
    return render(request, "lobby/lobby.html", context)


@require_POST
@user_required
def start_sample(request: HttpRequest, user: User, game: str, sample: str) -> HttpResponse:
    samples = {each.id: each for each in GAMES[game].samples} if game in GAMES else {}
    if sample not in samples:
        raise Http404
    table = open_sample(user, game, sample)
    if region := samples[sample].region:
        pin_notes(table, region)
    return redirect(table.gm_seat)


def _adventure(key: str) -> adventures.Adventure:
    if (found := adventures.shipped().get(key)) is None:
        raise Http404
    return found


@require_POST
@user_required
def start_adventure(request: HttpRequest, user: User, key: str) -> HttpResponse:
    return redirect(adventures.open_adventure(user, _adventure(key)).gm_seat)


@require_safe
def adventure_cover(request: HttpRequest, key: str) -> HttpResponse:
    webp = (_adventure(key).folder / "cover.webp").read_bytes()
    return lasting(HttpResponse(webp, content_type="image/webp"))


@require_http_methods(["GET", "POST"])
@user_required
def remove_gm(request: HttpRequest, user: User, gm_id: int) -> HttpResponse:
    require_owner(user)
    gm = get_object_or_404(User, id=gm_id, is_owner=False)
    if request.method == "GET":
        tables = gm.tables.filter(closedtable=None)
        return render(request, "lobby/remove_gm.html", {"gm": gm, "tables": tables})
    gms.remove_gm(gm, user)
    messages.info(request, f"{gm} is removed. Any tables of theirs are now among yours.")
    return redirect("lobby:lobby")


@never_cache
def join(request: HttpRequest, key: str) -> HttpResponse:
    table = Table.objects.filter(join_key=key).first()
    if table is None:
        return dead_link(request)
    held = held_seat(table, request.COOKIES)
    form = JoinForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name = form.cleaned_data["name"]
        if held and folded(held.name) == folded(name):
            return _enter_seat(held)
        try:
            with changing(table.id):
                seat = knock(table, name)
        except SeatingError as refusal:
            form.add_error(None, str(refusal))
        else:
            return _enter_seat(seat)
    context = {"table": table, "game": GAMES.get(table.game), "held": held, "form": form}
    return render(request, "lobby/join.html", context)


@require_safe
@never_cache
def return_to_seat(request: HttpRequest, key: str) -> HttpResponse:
    seat = Seat.objects.exclude(role=Seat.Role.SPECTATOR).filter(key=key).first()
    return _enter_seat(seat) if seat else dead_link(request)


def _enter_seat(seat: Seat) -> HttpResponse:
    """Send this browser to a keyed seat, with the cookie that proves it."""
    response = redirect(seat)
    remember(response, seat)
    return response
