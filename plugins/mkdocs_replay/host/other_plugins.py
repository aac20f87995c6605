"""What other plugins do to a site's files, so that no order of plugins matters."""

import os
from collections.abc import Collection
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from mkdocs_replay.syntax.translations import Languages


class Sources:
    """Where a build's files come from. Make it once all plugins have seen the configuration.

    Attributes:
        docs: The author's docs folder. mkdocs-monorepo-plugin builds from a copy.
    """

    def __init__(self, config: MkDocsConfig) -> None:
        monorepo, i18n = config.plugins.get("monorepo"), config.plugins.get("i18n")
        self._copy = Path(config.docs_dir)
        self._originals: dict[str, str] = getattr(monorepo, "files_source_dir", {})
        self.docs = Path(getattr(monorepo, "originalDocsDir", None) or config.docs_dir)
        self.languages = Languages.of(i18n and i18n.config, getattr(i18n, "current_language", None))

    def path_of(self, file: File) -> Path:
        """The file that the author edits."""
        path = Path(self._originals.get(file.abs_src_path or "") or file.abs_src_path or "")
        if file.abs_src_path and not path.is_relative_to(self._copy):
            return path
        return self.docs / file.src_uri

    def uri_of(self, file: File) -> str:
        """What the plan calls its page, in any language."""
        return self.languages.split(file.src_uri)[0]

    def pages(self, files: Files) -> dict[str, File]:
        """The pages of Markdown in this build's language. mkdocs-jupyter adds other kinds."""
        every = {
            file.src_uri: file
            for file in files
            if File.is_documentation_page(file) and file.inclusion != InclusionLevel.EXCLUDED
        }
        return {uri: every[name] for uri, name in self.languages.chosen(every).items()}


class HeldContent:
    """mkdocs-static-i18n makes each file anew from the docs folder, and takes none from elsewhere.

    So ours claim to lie there, and get their content back once it is through.
    """

    def __init__(self, files: Files, config: MkDocsConfig, added: Collection[str]) -> None:
        self._held = {
            file.src_uri: (file, file.abs_src_path)
            for file in files
            if file.abs_src_path is None or file.src_uri in added
        }
        for name, (file, _) in self._held.items():
            file.abs_src_path = os.path.normpath(Path(config.docs_dir, name))

    def restore(self, files: Files) -> None:
        """Give it to the files that have taken the place of ours."""
        for file in (file for file in files if file.src_uri in self._held):
            held, path = self._held[file.src_uri]
            file.generated_by, file.edit_uri = held.generated_by, held.edit_uri
            if path is None:
                file.content_bytes = held.content_bytes
            file.abs_src_path = path
