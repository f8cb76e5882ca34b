from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from vtt.maps import files
from vtt.tables.models import Table


def test_ctrl_c_in_an_import_is_one_line_and_leaves_nothing(
    transactional_db, monkeypatch, settings, tmp_path
):
    def write_and_stop(name, data, write=files.write):
        write(name, data)
        raise KeyboardInterrupt

    settings.MEDIA_ROOT = tmp_path
    monkeypatch.setattr(files, "write", write_and_stop)
    with pytest.raises(CommandError, match="Stopped") as stopped:
        call_command("import_table", Path(__file__).with_name("format-1.zip"))
    assert stopped.value.returncode == 130
    assert not Table.objects.exists()
    assert not list(tmp_path.glob("tables/*"))
