from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from vtt.play.loading import Unreadable


class UnreadableTableMiddleware(MiddlewareMixin):
    """Any view may load a table, so the page that says it cannot be read is given here."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Unreadable):
            return render(request, "play/unreadable.html", {"problem": error}, status=422)
        return None
