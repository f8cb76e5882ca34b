import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine.errors import Refused
from tests.vtt.sound.hearing import FILES, add, fetch, send
from vtt.sound import reading, tags, tracks
from vtt.sound.models import Track

TYPES = {
    "tone.mp3": "audio/mpeg",
    "tone.ogg": "audio/ogg",
    "tone.opus": "audio/ogg",
    "tone.m4a": "audio/mp4",
    "tone.wav": "audio/wav",
    "tone.flac": "audio/flac",
    "tone.webm": "audio/webm",
    "recorded.webm": "audio/webm",
}


@pytest.mark.parametrize(("file", "content_type"), TYPES.items())
def test_each_format_is_read_and_loses_its_tags(file, content_type):
    data = (FILES / file).read_bytes()
    sound, untagged = reading.read(data)
    assert (sound.content_type, b"Vampire" in data, b"Vampire" in untagged) == (
        content_type,
        True,
        False,
    )
    assert sound.seconds == pytest.approx(0 if file == "recorded.webm" else 0.5, abs=0.2)
    assert reading.read(untagged)[1] == untagged


@given(st.sampled_from(list(TYPES)), st.integers(0, 400), st.binary(max_size=8), st.integers(0))
def test_a_damaged_file_is_refused_or_grows_no_larger(file, at, noise, length):
    data = bytearray((FILES / file).read_bytes())
    data[at : at + len(noise)] = noise
    try:
        untagged = tags.without(bytes(data[:length]), TYPES[file])
    except Refused:
        return
    assert len(untagged) <= len(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<script>alert(1)</script>", "not an MP3, Ogg"),
        ((FILES / "film.webm").read_bytes(), "a video"),
        ((FILES / "lossless.m4a").read_bytes(), "is ALAC"),
    ],
    ids=["text", "video", "codec"],
)
def test_what_browsers_would_not_play_is_refused(sitting, storage, data, cause):
    assert cause in send(sitting, "rain.mp3", data).message
    assert not Track.objects.exists()
    assert not [each for each in storage.rglob("*") if each.is_file()]


@pytest.mark.parametrize(
    ("file", "length"),
    [
        ("tone.flac", 100),
        ("tone.m4a", 1000),
        ("tone.m4a", 1548),
        ("tone.ogg", 1500),
        ("tone.opus", 100),
        ("tone.wav", 100),
        ("tone.webm", 100),
    ],
)
def test_a_file_that_ends_before_its_sound_is_refused(file, length):
    with pytest.raises(Refused, match="cut short"):
        reading.read((FILES / file).read_bytes()[:length])


@pytest.mark.parametrize("file", ["tone.flac", "tone.mp3", "tone.wav", "tone.webm"])
def test_a_file_that_is_cut_within_its_sound_is_kept(file):
    data = (FILES / file).read_bytes()
    assert reading.read(data[: len(data) * 3 // 4])[0].content_type == TYPES[file]


def test_chained_ogg_streams_state_no_length_and_are_kept():
    data = (FILES / "tone.ogg").read_bytes() + (FILES / "tone.opus").read_bytes()
    assert b"Vampire" not in reading.read(data)[1]


def test_a_file_is_known_by_its_content_and_stored_once(sitting):
    add(sitting, "tone.flac", "Rain_on  slate.MP3")
    again = send(sitting, "Again.flac", (FILES / "tone.flac").read_bytes())
    assert "already, as Rain on slate" in again.message
    assert list(Track.objects.values_list("name", "content_type")) == [
        ("Rain on slate", "audio/flac")
    ]


def test_the_limits_refuse_a_file_before_it_is_sent(sitting, monkeypatch):
    add(sitting)
    monkeypatch.setattr(reading, "MAX_BYTES", 2**20)
    assert "1 MB" in send(sitting, "long.mp3", bytes(2**20 + 1)).text
    monkeypatch.setattr(tracks, "MAX_TRACKS", 1)
    assert "holds 1 tracks" in send(sitting, "more.mp3", b"ID3").text


def test_a_track_is_served_by_ranges(sitting):
    key = add(sitting, "tone.wav")
    whole = fetch(sitting, sitting.gm, key)
    size = len(whole.data)
    assert (whole.status_code, whole["Content-Type"], size) == (200, "audio/wav", 4110)
    for header, first, last in (
        ("0-1", 0, 1),
        ("100-", 100, size - 1),
        ("-10", size - 10, size - 1),
        ("4000-99999", 4000, size - 1),
    ):
        part = fetch(sitting, sitting.gm, key, Range=f"bytes={header}")
        assert (part.status_code, part["Content-Range"]) == (206, f"bytes {first}-{last}/{size}")
        assert part.data == whole.data[first : last + 1]
    assert fetch(sitting, sitting.gm, key, Range=f"bytes={size}-").status_code == 416
