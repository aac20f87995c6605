"""Beside the real i18n, monorepo, offline and Jupyter plugins, in either order."""

import json
from urllib.parse import unquote, urljoin

import pytest

from support.notebooks import code, notebook, prose, saved_player
from support.preview import Server
from support.site_builds import MEASURED, build, texts
from support.sites import FALLING_BALL

pytestmark = pytest.mark.slow

either_order = pytest.mark.parametrize("order", [1, -1], ids=["replay-first", "replay-last"])
MODEL = '<mujoco><worldbody><geom size="1"/></worldbody></mujoco>'
SAVES = "import PIL.Image\nPIL.Image.new('RGB', (2, 2)).save('made.png')\n"


def configure(site, other, order, more=""):
    plugins = json.dumps(["replay", other][::order])
    site.write("mkdocs.yml", f"site_name: T\ntheme: material\nplugins: {plugins}\n{more}")


def dead_links(built, address):
    """The links and sources of a page's content that lead to no file."""
    urls = (e.get("href") or e["src"] for e in built.content(address).select("a[href], [src]"))
    paths = (
        unquote(urljoin(f"/{address}", url)).partition("?")[0].partition("#")[0] for url in urls
    )
    files = (built.site.root / f"site{path}{'index.html' * path.endswith('/')}" for path in paths)
    return [file for file in files if not file.is_file()]


@pytest.mark.parametrize(("structure", "order"), [("suffix", 1), ("folder", -1)])
def test_each_language_has_its_text_and_all_share_one_recording(site, structure, order):
    languages = [{"locale": "en", "name": "E", "default": True}, {"locale": "fr", "name": "F"}]
    configure(site, {"i18n": {"languages": languages, "docs_structure": structure}}, order)
    (site.root / "docs/index.md").unlink()
    names = ("index.md", "index.fr.md") if structure == "suffix" else ("en/index.md", "fr/index.md")
    site.write(f"docs/{names[0]}", "# Home\n\n[Drop](tutorials/drop.md)")
    site.write(f"docs/{names[1]}", "# Accueil\n\n```replay\nscript: extra.py\nid: extra\n```")
    site.write("extra.py", FALLING_BALL)
    site.write("tutorials/drop.py", MEASURED + SAVES)
    site.write("tutorials/drop.md", "---\nfps: 10\ngroup: Basics\n---\n# Drop\n\n![](made.png)")
    site.write(
        "tutorials/drop.fr.md", "---\ngroup: Bases\n---\n# Chute\n\n`{fact} drop` ![](made.png)"
    )
    site.write("tutorials/plain.py", FALLING_BALL)
    built = build(site).ok()
    assert built.ran == ["extra.py", "tutorials/drop.py", "tutorials/plain.py"]
    english, french = (built.content(f"{top}tutorials/drop/") for top in ("", "fr/"))
    assert texts(english.select(".replay-eyebrow, h1")) == ["Tutorial Basics", "Drop"]
    assert texts(french.select(".replay-eyebrow, h1, .replay-fact"))[:2] == [
        "Tutorial Bases",
        "Chute",
    ]
    assert (
        french.select_one("replay-player")["src"]
        == "../" + english.select_one("replay-player")["src"]
    )
    cards = built.content("fr/tutorials/").select(".replay-card")
    assert [card["href"] for card in cards] == [
        f"../../fr/tutorials/{n}/" for n in ("plain", "drop")
    ]
    assert "fr/tutorials/drop/" in str(built.page("tutorials/drop/").select(".md-select a"))
    assert "Chute" in texts(built.page("fr/").select(".md-nav a"))
    for address in ("", "tutorials/drop/", "fr/", "fr/tutorials/", "fr/tutorials/drop/"):
        assert dead_links(built, address) == []
    assert "3 of 3 up to date" in site.replay("check").ok().output

    site.write("tutorials/drop.fr.md", "---\nfps: 5\n---")
    assert 'drop.fr.md:2: "fps" changes the run' in site.replay("check").output


@pytest.mark.engine
def test_a_catalogue_is_in_each_language(site):
    languages = [{"locale": "en", "name": "E", "default": True}, {"locale": "fr", "name": "F"}]
    configure(site, {"i18n": {"languages": languages, "fallback_to_default": False}}, -1)
    site.write("m/ball.xml", MODEL)
    site.write("docs/index.fr.md", "# Accueil")
    for name in ("robots.md", "robots.fr.md"):
        site.write(f"docs/{name}", "# Robots\n\n```catalog\nfiles: m\n```")
    built = build(site).ok()
    assert (
        built.content("fr/robots/").select_one(".replay-card")["href"].endswith("fr/robots/ball/")
    )
    for address in ("robots/", "robots/ball/", "fr/robots/", "fr/robots/ball/"):
        assert dead_links(built, address) == []


@either_order
def test_offline_links_lead_to_files(site, order):
    configure(site, "offline", order)
    site.write("tutorials/drop.py", FALLING_BALL)
    built = build(site).ok()
    assert (
        built.content("tutorials/index.html").select_one(".replay-card")["href"].endswith(".html")
    )
    assert (
        dead_links(built, "tutorials/index.html") == dead_links(built, "tutorials/drop.html") == []
    )


@either_order
def test_a_monorepo_is_served(site, order):
    configure(site, "monorepo", order, "nav:\n- index.md\n- Arm: '!include arm/mkdocs.yml'\n")
    site.write("arm/mkdocs.yml", "site_name: arm\nnav: [index.md]\n")
    site.write("arm/docs/index.md", "# Arm\n\n```replay\nscript: tutorials/drop.py\n```")
    site.write("tutorials/drop.py", FALLING_BALL)
    server = Server(site, "mkdocs", "serve")
    try:
        server.wait_for("arm/", "<replay-player")
        for title in ("A second ball", "A third ball"):
            site.write("tutorials/drop.py", FALLING_BALL.replace("A falling ball", title))
            server.wait_for("tutorials/drop/", title)
        site.write("arm/docs/index.md", "# Arm\n\n```replay\nscript: gone.py\n```")
        server.wait_for("arm/", "arm/docs/index.md:4: there is no file")
    finally:
        server.process.terminate()
        server.process.wait()


def test_mkdocs_jupyter_gets_its_maths_and_one_player(site):
    configure(site, {"mkdocs-jupyter": {"cache": False}}, 1)
    cells = [prose("# A\n\n$E = m c^2$ costs $5."), *[code("x = '$a$'", [saved_player()])] * 2]
    site.write("docs/theirs.ipynb", notebook(*cells))
    site.write("tutorials/drop.py", FALLING_BALL)
    built = build(site).ok()
    page = built.content("theirs/")
    assert [each["data-text"] for each in page.select("replay-maths")] == ["E = mc²"]
    assert "costs $5." in page.get_text()
    assert (len(page.select("replay-player")), len(page.select("script[src], iframe"))) == (2, 1)
    assert dead_links(built, "tutorials/drop/") == []
    assert dead_links(built, "theirs/") == []


def test_a_saved_picture_and_raw_html_are_there_in_the_first_build(site):
    site.write("tutorials/drop.py", FALLING_BALL + SAVES)
    site.write(
        "tutorials/drop.md", '![](made.png)\n\n<video src="a.mp4"></video> <img src="b.png">'
    )
    for name in ("a.mp4", "b.png"):
        site.write(f"tutorials/{name}", b"\0")
    assert dead_links(build(site).ok(), "tutorials/drop/") == []
