from rules.engine.board import Scene, TrackKey
from rules.engine.commands.base import command
from rules.engine.commands.scenes import SceneEdit
from rules.engine.play import AnyPlay


@command("set_track", internal=True)
class SetTrack(SceneEdit, frozen=True, kw_only=True):
    """Loop a track that the server has stored, or none."""

    track: TrackKey

    def change(self, play: AnyPlay, scene: Scene) -> str:
        scene.track = self.track
        return "Change the scene’s track"
