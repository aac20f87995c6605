from types import SimpleNamespace

import pytest

from mkdocs_replay.host.navigation import add_to_nav

INDEX, A, B, C = (f"tutorials/{name}.md" for name in ("index", "a", "b", "c"))
TUTORIALS = [SimpleNamespace(uri=uri, group=group) for uri, group in ((A, "G"), (B, ""), (C, "G"))]
ALL = [{"All tutorials": INDEX}, B, {"G": [A, C]}]


@pytest.mark.parametrize(
    ("nav", "expected"),
    [
        (["index.md"], ["index.md", {"Tutorials": ALL}]),
        ([{"Learn": INDEX}, "z.md"], [{"Learn": ALL}, "z.md"]),
        ([{"Learn": "tutorials/"}, "z.md"], [{"Learn": ALL}, "z.md"]),
        ([{"Learn": [INDEX, "z.md"]}], [{"Learn": [*ALL, "z.md"]}]),
        ([{"Docs": ["y.md", {"Learn": INDEX}]}], [{"Docs": ["y.md", {"Learn": ALL}]}]),
        ([{"Tutorials": ["y.md"]}], [{"Tutorials": [ALL[0], "y.md", *ALL[1:]]}]),
        ([{"First": A}], [{"First": A}, {"Tutorials": [ALL[0], B, {"G": [C]}]}]),
    ],
)
def test_tutorials_go_where_the_navigation_asks_for_them(nav, expected):
    add_to_nav(nav, TUTORIALS, INDEX)
    assert nav == expected
