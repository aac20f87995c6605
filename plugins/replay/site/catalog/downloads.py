"""A model in the other formats: the files to download, and the report of each conversion."""

from collections import Counter
from dataclasses import dataclass
from pathlib import PurePosixPath
from shlex import join

from markupsafe import Markup

from replay.core.text import SourceLocation
from replay.data.quantities import file_size
from replay.format import load
from replay.models.jobs.reports import Download, DownloadsReport
from replay.models.mesh_files import as_bytes
from replay.models.names import model_stem
from replay.models.terms import Terms
from replay.site.output.archive import zipped
from replay.site.output.cache import digest
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings.stored_run import StoredRun
from replay.site.rendering.model_jobs import model_job, run_of


@dataclass(frozen=True)
class _DownloadRow:
    download: Download
    tally: str
    command: str
    url: str = ""
    name: str = ""
    size: str = ""


def _tally(download: Download) -> str:
    counts = Counter(note.kind for note in download.notes or ())
    return ", ".join(f"{count} {kind}" for kind, count in counts.items())


class Downloads:
    """Made while the site is scanned, for the model with the portable name `given`."""

    def __init__(self, plan: Plan, given: str, place: SourceLocation) -> None:
        self._given = given
        self._job = plan.need(model_job("downloads", place, model_stem(given), given))

    def _row(self, page: Page, run: StoredRun, download: Download, notice: str) -> _DownloadRow:
        command = join(["replay", "convert", PurePosixPath(self._given).name, download.name])
        if not download.files:
            return _DownloadRow(download, _tally(download), command)
        name = download.name + (".zip" if download.files[1:] else "")

        def make() -> bytes:
            stored = load(run.path).attachments
            files = {file: as_bytes(stored[file]) for file in download.files}
            licence = {"LICENSE": notice.encode()} if notice else {}
            return files[name] if name in files else zipped(files | licence)

        slot, stamp = f"download {self._job.name} {name}", digest(run.version, notice)
        content = page.build.cache.get(slot, stamp, bytes, make)
        url = page.publish(f"downloads/{digest(content)}/{name}", content)
        return _DownloadRow(download, _tally(download), command, url, name, file_size(len(content)))

    def render(self, page: Page, terms: Terms | None = None) -> Markup:
        """A row for each format. The model's `terms` go into each zip."""
        run = run_of(page, self._job, f"the conversion of {self._given}")
        report = run.result(DownloadsReport)
        if report is None or not report.downloads:
            return page.notice(run)
        page.use("replay.css", "downloads.css")
        notice = terms.notice if terms else ""
        rows = [self._row(page, run, download, notice) for download in report.downloads]
        return page.template("downloads.html", rows=rows, notice=page.notice(run))
