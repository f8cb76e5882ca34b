import re
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import add_never_cache_headers

from vtt.hosting.middleware import Handler

STATIC_PREFIX = re.compile(r"/static/([0-9a-f]{12}/)?")
FOR_GOOD = f"max-age={timedelta(days=365).total_seconds():.0f}, immutable"
TEXT = ("text/", "image/svg+xml")


class Compress(GZipMiddleware):
    # The padding protects secrets, and these files hold none.
    max_random_bytes = 0


def static_files(get_response: Handler) -> Handler:
    """Listed before WhiteNoise, this has its files compressed, and kept by browsers for good.

    A page from before an upgrade may ask for another version's file. It gets today's, not to keep.
    """
    compress = Compress(get_response)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not (prefix := STATIC_PREFIX.match(request.path_info)):
            return get_response(request)
        request.path_info = settings.STATIC_URL + request.path_info[prefix.end() :]
        response = get_response(request)
        if response.status_code != 200:
            return response
        if prefix[0] == settings.STATIC_URL:
            response["Cache-Control"] = FOR_GOOD
        else:
            add_never_cache_headers(response)
        # Nobody asks whether it has changed, and a table's page has a hundred such files.
        del response["ETag"], response["Last-Modified"]
        is_text = response["Content-Type"].startswith(TEXT)
        return compress.process_response(request, response) if is_text else response

    return middleware
