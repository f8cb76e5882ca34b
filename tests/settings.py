"""The product's settings, with a throwaway data folder and without what only slows a test."""

import atexit
import os
from tempfile import TemporaryDirectory

_folder = TemporaryDirectory(prefix="interject-tests-")
atexit.register(_folder.cleanup)
os.environ["INTERJECT_DATA_DIR"] = _folder.name

from vtt.settings import *  # noqa: E402, F403
from vtt.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    # A file, because threads and live servers cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each test client would first list every static file.
WHITENOISE_AUTOREFRESH = True
