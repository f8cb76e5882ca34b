"""The application that is served: pages over HTTP, and the table's socket."""

import gc
import os
import sys
import warnings
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "vtt.settings")
django.setup(set_prefix=False)

# These import models, which need the set-up above.
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from channels.security.websocket import WebsocketDenier  # noqa: E402
from django.urls import re_path  # noqa: E402

from vtt.hosting.origins import SameOriginOnly  # noqa: E402
from vtt.hosting.pages import PageHandler  # noqa: E402
from vtt.hosting.precedence import OrdersFirst  # noqa: E402
from vtt.live.routing import websocket_urlpatterns  # noqa: E402

# WhiteNoise reads files synchronously, so Django buffers each one and warns. Ours are small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

no_such_socket: Any = re_path("", WebsocketDenier.as_asgi())  # type: ignore[arg-type]
sockets = URLRouter([*websocket_urlpatterns, no_such_socket])
pages = OrdersFirst(PageHandler())
application = ProtocolTypeRouter({"http": pages, "websocket": SameOriginOnly(sockets)})

# A full collection stops every table, so it should not walk what was imported.
gc.freeze()
# A thread back from a socket or the database waits this long for one that is computing.
sys.setswitchinterval(0.001)
