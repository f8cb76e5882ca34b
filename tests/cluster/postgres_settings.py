"""The tests' settings without the pool, which the cluster's own tests cover.

Channels' test client stops connections from being closed, so none would go back to it.
"""

from tests.settings import *  # noqa: F403
from tests.settings import DATABASES

del DATABASES["default"]["OPTIONS"]["pool"]
