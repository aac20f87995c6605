"""MuJoCo for the reader's browser: the engine and a model's files, put into the site."""

import base64
import gzip
from functools import cache
from typing import TYPE_CHECKING

import msgspec

from replay.core.files import read_bytes
from replay.site.output.cache import digest
from replay.site.output.publication import as_script, shipped
from replay.site.page import Page

if TYPE_CHECKING:
    from replay.models.source import Bundle


class PublishedModel(msgspec.Struct, frozen=True):
    """The addresses of a model's files, from the engine's folder."""

    xml: str
    assets: dict[str, str]


@cache
def version() -> str:
    """The version of MuJoCo that runs in the browser."""
    return read_bytes(shipped("mujoco/VERSION")).decode().strip()


def _twin(archive: bytes) -> bytes:
    return as_script(base64.b64encode(archive).decode())


@cache
def _engine_files() -> dict[str, bytes]:
    files = {"LICENSE": read_bytes(shipped("mujoco/LICENSE"))}
    for name in ("mujoco.js.gz", "mujoco.wasm.gz"):
        files[name] = read_bytes(shipped(f"mujoco/{name}"))
        files[f"{name}.js"] = _twin(files[name])
    return files


def publish_engine(page: Page) -> str:
    """Put the engine into the site, and return the URL of its folder."""
    # The version is in the path, so that no cache pairs one's loader with another's code.
    folder = f"mujoco/{version()}/"
    urls = [page.publish(folder + name, content) for name, content in _engine_files().items()]
    return urls[0].rpartition("/")[0] + "/"


def publish_file(page: Page, slot: str, content: bytes) -> str:
    """Put one file of a model into the site. Returns its address from the engine's folder."""
    stamp = digest(content)
    archive = page.build.cache.get(slot, stamp, bytes, lambda: gzip.compress(content, 6, mtime=0))
    page.publish(f"mujoco/models/{stamp}.gz", archive)
    page.publish(f"mujoco/models/{stamp}.gz.js", _twin(archive))
    return f"../models/{stamp}.gz"


def publish_model(page: Page, source: "Bundle") -> PublishedModel:
    """Put a model's files into the site. Models that share a mesh share its file."""
    return PublishedModel(
        publish_file(page, f"model {source.path}", source.xml.encode()),
        {
            name: publish_file(page, f"model asset {name}", content)
            for name, content in source.assets.items()
        },
    )
