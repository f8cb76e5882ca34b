"""Checks that a file is sound which browsers play. It is never decoded here."""

from hashlib import blake2b
from io import BytesIO

from msgspec import Struct
from pymediainfo import MediaInfo

from rules.engine.errors import Refused
from vtt.maps.reading import MEGABYTE, check_size
from vtt.sound import tags

MAX_BYTES = 100 * MEGABYTE
FORMATS = "MP3, Ogg, Opus, M4A, WAV, FLAC or WebM"

CONTAINERS = {
    "MPEG Audio": ("audio/mpeg", {"MPEG Audio"}),
    "Ogg": ("audio/ogg", {"Vorbis", "Opus", "FLAC"}),
    "MPEG-4": ("audio/mp4", {"AAC", "MPEG Audio", "Opus", "FLAC"}),
    "Wave": ("audio/wav", {"PCM"}),
    "FLAC": ("audio/flac", {"FLAC"}),
    "WebM": ("audio/webm", {"Vorbis", "Opus"}),
}
"""By MediaInfo's names: the type that each is served as, and the codecs that it may hold."""
EXTENSIONS = {
    "audio/mpeg": "mp3",
    "audio/ogg": "ogg",
    "audio/mp4": "m4a",
    "audio/wav": "wav",
    "audio/flac": "flac",
    "audio/webm": "webm",
}


class Sound(Struct, frozen=True, kw_only=True):
    key: str
    content_type: str
    size: int
    seconds: float


def read(data: bytes) -> tuple[Sound, bytes]:
    """What a file is, whatever it is called, and the same file without its tags."""
    check_size(len(data), MAX_BYTES)
    info = MediaInfo.parse(BytesIO(data))
    container = info.general_tracks[0].format
    if container in CONTAINERS and _ends_before_its_sound(info):
        raise Refused(tags.DAMAGED)
    if container not in CONTAINERS or not info.audio_tracks:
        raise Refused(f"That is not an {FORMATS} file with sound in it.")
    if info.video_tracks:
        raise Refused("That is a video. Save its sound by itself, and add that.")
    (content_type, codecs), audio = CONTAINERS[container], info.audio_tracks[0]
    if audio.encryption or audio.format not in codecs:
        kind = "copy-protected" if audio.encryption else audio.format or "of an unknown kind"
        raise Refused(f"Its sound is {kind}, which browsers do not all play. Save it as MP3.")
    data = tags.without(data, content_type)
    sound = Sound(
        key=blake2b(data, digest_size=12).hexdigest(),
        content_type=content_type,
        size=len(data),
        seconds=max(float(audio.duration or info.general_tracks[0].duration or 0), 0) / 1000,
    )
    return sound, data


def _ends_before_its_sound(info: MediaInfo) -> bool:
    """One that is cut later plays as far as it goes, and a live recording always looks cut."""
    whole, audio = info.general_tracks[0], next(iter(info.audio_tracks), None)
    if not (audio and audio.format):
        return bool(whole.istruncated)
    return whole.format == "Wave" and not audio.duration
