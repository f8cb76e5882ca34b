import subprocess
import sys

import msgspec
import pytest

from tests.servers import ROOT, environment
from vtt.jobs.worker import JobSpec

pytestmark = pytest.mark.slow

STOP_AT_THE_FIRST_THREAD = """
import sys, threading
from vtt.jobs import worker
threading.Thread.start = lambda thread: sys.exit(f"numpy imported: {'numpy' in sys.modules}")
worker.main()
"""


def test_the_worker_imports_numpy_before_a_thread_reads_its_input(tmp_path):
    """The other way round, every job hangs on Windows."""
    result = subprocess.run(
        [sys.executable, "-c", STOP_AT_THE_FIRST_THREAD],
        input=msgspec.json.encode(JobSpec("unused", {}, "unused")).decode() + "\n",
        cwd=ROOT,
        env=environment(tmp_path, DJANGO_SETTINGS_MODULE="vtt.settings"),
        capture_output=True,
        text=True,
    )
    assert result.stderr.strip() == "numpy imported: True"
