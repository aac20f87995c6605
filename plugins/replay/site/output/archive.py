"""Zip files for readers to download."""

import io
import zipfile
from collections.abc import Collection, Mapping


def zipped(files: Mapping[str, bytes], programs: Collection[str] = ()) -> bytes:
    """With no date in it, so that the same files give the same bytes. A folder's name ends in /."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            mode = 0o40755 if entry.is_dir() else 0o100755 if name in programs else 0o100644
            entry.external_attr = mode << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
