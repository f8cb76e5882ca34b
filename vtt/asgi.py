"""The application that is served: pages over HTTP, and the table's socket."""

import gc
import os
import sys
import warnings
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "vtt.settings")
django_application = get_asgi_application()

# These import models, which need the set-up above.
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.urls import re_path  # noqa: E402

from vtt.hosting.origins import SameOriginOnly, refuse_socket  # noqa: E402
from vtt.hosting.precedence import CommandsFirst  # noqa: E402
from vtt.hosting.threads import ReuseThreads  # noqa: E402
from vtt.live.routing import websocket_urlpatterns  # noqa: E402

# WhiteNoise reads files synchronously, so Django buffers each one and warns. Ours are small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

no_such_socket: Any = re_path("", refuse_socket)  # type: ignore[arg-type]
sockets = URLRouter([*websocket_urlpatterns, no_such_socket])
pages = CommandsFirst(ReuseThreads(django_application))
application = ProtocolTypeRouter({"http": pages, "websocket": SameOriginOnly(sockets)})

# A full collection stops every table, so it should not walk what was imported.
gc.freeze()
# A command makes more objects than Python's usual 700, and frees nearly all without help. Counted
# as survivors, they would bring a busy process a full collection every few seconds.
gc.set_threshold(10_000)
# A thread back from a socket or the database waits this long for one that is computing.
sys.setswitchinterval(0.001)
