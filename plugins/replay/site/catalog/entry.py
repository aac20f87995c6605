"""One model of a catalogue: what is known of it, for its card and for its page."""

import io
from dataclasses import dataclass
from pathlib import Path

from replay.core import menagerie
from replay.core.errors import ReplayError
from replay.core.paths import INSTALLED, Resolver
from replay.core.text import SourceLocation
from replay.data.quantities import file_size
from replay.freshness.hashes import stamp
from replay.models.catalog.features import FEATURES, Feature
from replay.models.jobs.reports import CardReport
from replay.models.locating import refuse_missing
from replay.models.model_tree import ModelTree
from replay.models.names import model_stem
from replay.models.terms import LICENCE_FILES, Terms, folders_up, terms_in_folder
from replay.record.job import Job
from replay.site.output.cache import digest
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings.stored_run import StoredRun
from replay.site.rendering.model_jobs import model_job, run_of
from replay.site.source.typed_keys import Keys

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_PICTURE_PIXELS = (640, 400)


class EntryKeys(Keys, frozen=True):
    """What a catalogue tells the page of one of its models.

    Attributes:
        catalogue: The catalogue's own page, by its path under the docs folder.
        own_folder: Whether the model has its folder to itself.
    """

    file: str
    title: str
    catalogue: str
    own_folder: bool = False
    others: tuple[str, ...] = ()
    licence: str = ""
    credit: str = ""
    kind: str = ""
    downloads: bool = True
    store: bool = True
    any_version: bool = False


@dataclass(frozen=True)
class ModelDetails:
    """A model, once all has run.

    Attributes:
        run: None if its files could not even be read.
        report: None if it is broken or has not been recorded.
        problem: Why it is broken.
    """

    keys: EntryKeys
    run: StoredRun | None
    report: CardReport | None
    problem: str
    terms: Terms

    @property
    def size(self) -> str:
        return file_size(self.report.size) if self.report else ""

    @property
    def licence(self) -> str:
        if self.terms.of_package or not (self.terms.licence or self.terms.text):
            return "No licence stated"
        return self.terms.licence or "See its licence"

    @property
    def repairs(self) -> list[str]:
        return list(dict.fromkeys(each.kind for each in self.report.repairs)) if self.report else []

    @property
    def features(self) -> list[Feature]:
        used = self.report.features if self.report else ()
        return [feature for feature in FEATURES if feature.key in used]


def _scaled(path: Path) -> bytes:
    """Small enough for a card, or nothing if it is no picture after all."""
    from PIL import Image

    content = io.BytesIO()
    try:
        with Image.open(path) as image:
            image.thumbnail(_PICTURE_PIXELS)
            image.convert("RGBA").save(content, "webp", quality=85)
    except (OSError, ValueError, Image.DecompressionBombError):
        return b""
    return content.getvalue()


class Entry:
    """Made while the site is scanned. It raises nothing for a model that is broken.

    Attributes:
        job: None if the model's files cannot be read, so that there is nothing to compile.
        has_keyframe: Never for a package's model, whose jobs must be the same where it is absent.
    """

    def __init__(self, plan: Plan, keys: EntryKeys, place: SourceLocation) -> None:
        self.keys = keys
        self.job: Job | None = None
        self.has_keyframe = False
        self._problem = ""
        self._terms: Terms | None = None
        self._picture: Path | None = None
        # A page must not depend on whether a robot of the Menagerie has been downloaded yet.
        is_robot = keys.file.startswith(menagerie.PREFIX)
        if not is_robot and (path := Resolver(plan.project.root).find(keys.file)):
            try:
                self._read(plan, path)
            except ReplayError as error:
                self._problem = str(error)
                return
        self.job = plan.need(model_job("catalog", place, model_stem(keys.file), keys.file))

    def _read(self, plan: Plan, path: Path) -> None:
        plan.watch(path)
        is_authors = not self.keys.file.startswith(INSTALLED)
        if is_authors:
            self._terms = terms_in_folder(path, plan.project.root)
            for folder in folders_up(path, plan.project.root):
                plan.watch(folder, LICENCE_FILES)
                plan.watched.update([*folder.glob(LICENCE_FILES), *folder.glob("README.md")])
        tree = ModelTree(path)
        plan.watched.update(tree.files)
        plan.watched.update(place for file in tree.missing for place in file.tried)
        refuse_missing(path, tree.missing)
        self.has_keyframe = is_authors and bool(tree.root.all("keyframe", "key"))
        stems = [path.stem]
        if self.keys.own_folder:
            stems += [path.parent.name, *(file.stem for file in tree.files)]
        pictures = (path.parent / f"{stem}{end}" for stem in stems for end in _PICTURE_SUFFIXES)
        self._picture = next((p for p in pictures if p not in tree.files and p.is_file()), None)
        if self._picture:
            plan.watch(self._picture)

    def describe(self, page: Page) -> ModelDetails:
        keys = self.keys
        run = run_of(page, self.job, keys.file) if self.job else None
        report = run.result(CardReport) if run else None
        terms = self._terms or (report.terms if report else None) or Terms()
        # A licence file that says otherwise than the author is not this model's.
        text = terms.text if keys.licence in ("", terms.licence) or not terms.licence else ""
        credit, of_package = keys.credit or terms.credit, terms.of_package and not keys.licence
        terms = Terms(keys.licence or terms.licence, text, credit, of_package)
        problem = self._problem or (report.refusal if report and run and run.current else "")
        report = report if report and not report.refusal else None
        return ModelDetails(keys, run, report, page.build.tidy(problem), terms)

    def picture(self, page: Page) -> str | None:
        """The URL of the picture that comes with the model, which spares the reader its meshes."""
        if (path := self._picture) is None:
            return None
        cache = page.build.cache
        content = cache.get(f"picture {path}", repr(stamp(path)), bytes, lambda: _scaled(path))
        return page.publish(f"catalog/{digest(content)}.webp", content) if content else None
