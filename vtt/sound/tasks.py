import msgspec

from rules.engine.errors import Refused
from vtt.jobs.models import Job
from vtt.jobs.tasks import Progress
from vtt.journal.importing import UploadTask
from vtt.maps import chunks, files
from vtt.maps.models import Upload
from vtt.play.writing import changing
from vtt.sound import tracks
from vtt.sound.reading import Sound


class AddTrack(UploadTask, frozen=True, kw_only=True):
    def work(self, progress: Progress) -> Sound:
        upload = Upload.objects.get(key=self.key)
        with chunks.assembled(files.upload_folder(self.table, self.key), upload.size) as file:
            file.seek(0)
            return tracks.stage(self.table, self.key, file.read())

    def finish(self, job: Job) -> str:
        name = tracks.name_for(Upload.objects.get(key=self.key).name)
        with changing(self.table) as draft:
            track = tracks.add(draft, self.key, msgspec.convert(job.result, Sound), name)
            if track.name != name:
                raise Refused(f"The table has that track already, as {track.name}.")
        return ""
