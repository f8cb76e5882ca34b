import msgspec

from rules.engine.errors import Refused
from vtt.jobs.models import Job
from vtt.jobs.tasks import Progress
from vtt.maps.models import Upload
from vtt.play.writing import changing
from vtt.scenes.upload_tasks import UploadTask
from vtt.sound import tracks
from vtt.sound.reading import Sound


class AddTrack(UploadTask, frozen=True, kw_only=True):
    def work(self, progress: Progress) -> Sound:
        with self.opened() as (_, file):
            return tracks.stage(self.table, self.key, file.read())

    def finish(self, job: Job) -> str:
        name = tracks.name_for(Upload.objects.get(key=self.key).name)
        with changing(self.table) as draft:
            track = tracks.add(draft, self.key, msgspec.convert(job.result, Sound), name)
            if track.name != name:
                raise Refused(f"The table has that track already, as {track.name}.")
        return ""
