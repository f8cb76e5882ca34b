from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils.decorators import sync_only_middleware

Handler = Callable[[HttpRequest], HttpResponseBase]


@sync_only_middleware
def synchronous(get_response: Handler) -> Handler:
    """Listed last, this has Django run all middleware and the view in one visit to a thread.

    Otherwise a request goes to its thread and back for each hook of each middleware.
    """
    return get_response
