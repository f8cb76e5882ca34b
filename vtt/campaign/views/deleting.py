from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from rules.engine.errors import Refused
from vtt.accounts.access import user_required
from vtt.accounts.models import User
from vtt.campaign import closing
from vtt.campaign.models import KEPT_FOR, ClosedTable


@require_http_methods(["GET", "POST"])
@user_required
def delete(request: HttpRequest, user: User, table_id: UUID) -> HttpResponse:
    table = get_object_or_404(user.tables, id=table_id)
    if request.method == "GET":
        return render(request, "campaign/delete.html", {"table": table, "days": KEPT_FOR.days})
    try:
        closing.delete(table.id)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        messages.info(request, f"{table} is deleted. You can restore it for {KEPT_FOR.days} days.")
    return redirect("lobby:lobby")


@require_POST
@user_required
def restore(request: HttpRequest, user: User, table_id: UUID) -> HttpResponse:
    tables = user.tables.exclude(closedtable__reason=ClosedTable.Reason.ARRIVING)
    table = get_object_or_404(tables, id=table_id)
    try:
        closing.reopen(table.id)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        messages.info(request, f"{table} is back, and its links work again.")
    return redirect("lobby:lobby")
