import pytest

from tests import shared_files


@pytest.mark.parametrize(
    ("folder", "ci", "outcome"),
    [("absent", "", pytest.skip), ("absent", "true", pytest.fail), (".", "", pytest.fail)],
)
def test_a_missing_file_skips_only_without_the_folder_and_outside_ci(
    monkeypatch, tmp_path, folder, ci, outcome
):
    monkeypatch.setattr(shared_files, "FOLDER", tmp_path / folder)
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception)) as raised:
        shared_files.shared_file("maps", "cave.dd2vtt")
    assert raised.type is outcome.Exception
