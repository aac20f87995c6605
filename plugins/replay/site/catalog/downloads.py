"""A model in the other formats: the files to download, and the report of each conversion."""

from collections import Counter
from dataclasses import dataclass
from pathlib import PurePosixPath
from shlex import join

import msgspec
from markupsafe import Markup

from replay.core.text import SourceLocation
from replay.data.quantities import file_size
from replay.format.meshes import unpack_mesh
from replay.format.schema import MeshAsset
from replay.format.unpacker import Unpacker
from replay.models.catalog.reports import Download, DownloadsReport, Terms
from replay.models.mesh_files import obj_bytes
from replay.models.stored import unpacked
from replay.site.catalog.jobs import job_for
from replay.site.output.archive import zipped
from replay.site.output.cache import digest
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.rendering.model_jobs import printed, run_of


@dataclass(frozen=True)
class _Link:
    url: str
    name: str
    size: str


@dataclass(frozen=True)
class _DownloadRow:
    download: Download
    link: _Link | None
    tally: str
    command: str


def _file(download: Download, name: str, text: str) -> bytes:
    content = unpacked(text)
    if download.rounded and name.endswith(".obj"):
        return obj_bytes(unpack_mesh(msgspec.json.decode(content, type=MeshAsset), Unpacker()))
    return content


def _tally(download: Download) -> str:
    counts = Counter(note.kind for note in download.notes or ())
    return ", ".join(f"{count} {kind}" for kind, count in counts.items())


class Downloads:
    """Made while the site is scanned, for the model with the portable name `given`."""

    def __init__(self, plan: Plan, given: str, place: SourceLocation) -> None:
        self._given = given
        self._job = plan.need(job_for("downloads", given, place))

    def _link(self, page: Page, download: Download, report: DownloadsReport, notice: str) -> _Link:
        texts = {name: report.contents[index] for name, index in download.files.items()}
        name, stamp = download.name, digest(*texts, *texts.values(), notice)
        if len(texts) == 1:
            content = unpacked(texts[name])
        else:
            extra = {"LICENSE": notice.encode()} if notice else {}
            content = page.build.cache.get(
                f"download {self._job.name} {name}",
                stamp,
                bytes,
                lambda: zipped({f: _file(download, f, text) for f, text in texts.items()} | extra),
            )
            name = f"{name}.zip"
        url = page.publish(f"downloads/{stamp}/{name}", content)
        return _Link(url, name, file_size(len(content)))

    def render(self, page: Page, terms: Terms | None = None) -> Markup:
        """A row for each format. The model's `terms` go into each zip."""
        run = run_of(page, self._job, f"the conversion of {self._given}")
        report = printed(run, DownloadsReport)
        if report is None or not report.downloads:
            return page.notice(run)
        page.use("replay.css", "downloads.css")
        notice = "\n\n".join(filter(None, (terms.credit, terms.text))) if terms else ""
        source = PurePosixPath(self._given).name
        rows = [
            _DownloadRow(
                download,
                self._link(page, download, report, notice) if download.files else None,
                _tally(download),
                join(["replay", "convert", source, download.name]),
            )
            for download in report.downloads
        ]
        return page.template("downloads.html", rows=rows, notice=page.notice(run))
