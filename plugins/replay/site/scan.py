"""The scan of a whole site, which a build and the `replay` command share."""

from collections.abc import Mapping

from replay.core.text import Passage
from replay.site.block import scan
from replay.site.options import SiteOptions
from replay.site.plan import Plan
from replay.site.source.syntax import Syntax
from replay.site.tutorials.discovery import add_tutorials


def scan_site(settings: SiteOptions, syntax: Syntax, pages: Mapping[str, Passage]) -> Plan:
    """Find all that the tutorials and these pages, by path under the docs folder, ask for."""
    plan = Plan(settings, syntax)
    own = add_tutorials(plan, pages)
    others = {uri: text for uri, text in pages.items() if text.place.file not in own}
    # All are entered first, so that a block cannot add a page in the place of a later one.
    for uri in others:
        plan.page(uri)
    for uri, text in others.items():
        scan(plan, uri, text)
    return plan
