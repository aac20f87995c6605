"""Files as people really save them."""

from urllib.parse import unquote

import pytest

from support.site_builds import Built, block, new_site, texts
from support.sites import FALLING_BALL

pytestmark = pytest.mark.slow

NAMES = ["03 café #1 & 100%", "шар.v2", "-it's [a] ball"]
PAGE = f"# Café\n\nÀ bientôt.\n\n{block('script: tutorials/latin.py', 'caption: Déjà')}"
SAVED = {
    "bom": PAGE.replace("\n", "\r\n").encode("utf-8-sig"),
    "mac": PAGE.replace("\n", "\r").encode(),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    latin = "# coding: latin-1\n" + FALLING_BALL.replace("A falling ball", "Chute à l'air")
    files = {f"tutorials/{name}.py": FALLING_BALL for name in NAMES}
    files |= {f"docs/{name}.md": content for name, content in SAVED.items()}
    files["tutorials/latin.py"] = latin.replace("\n", "\r\n").encode("latin-1")
    files["tutorials/latin.md"] = "---\r\ngroup: Été\r\n---\r\nUn été.\r\n".encode("utf-8-sig")
    files["tutorials/._latin.py"] = b"\x00\x05\x16\x07"
    site = new_site(tmp_path_factory, files)
    site.build(env={"LC_ALL": "C"}).ok()
    return Built(site, True, [], [], [])


@pytest.mark.parametrize("name", SAVED)
def test_a_page_renders_with_a_bom_and_any_line_ends(built, name):
    page = built.content(f"{name}/")
    assert texts(page.select("h1, h1 + p, figcaption")) == ["Café", "À bientôt.", "Déjà"]


def test_a_script_may_declare_its_encoding(built):
    page = built.content("tutorials/latin/")
    parts = texts(page.select(".replay-eyebrow, h1, h1 + p"))
    assert parts == ["Tutorial Été", "Chute à l'air", "Un été."]
    assert "Chute à l'air\n" in page.select_one(".replay-source code").get_text()


def test_an_odd_name_gives_links_that_work(built, page, serve):
    root = serve(built.site.root / "site")
    cards = built.content("tutorials/").select(".replay-card")
    for name in NAMES:
        (card,) = (card for card in cards if unquote(card["href"]).endswith(f"/{name}/"))
        page.goto(f"{root}tutorials/{card['href']}")
        page.wait_for_selector("replay-player[state=ready]")
        script = page.locator("a[download]").evaluate("a => fetch(a.href).then(r => r.text())")
        assert script == FALLING_BALL


def test_an_odd_name_is_one_word_in_the_command(built):
    command = built.content(f"tutorials/{NAMES[2]}/").select_one(".replay-code").get_text()
    assert command.endswith("""python './-it'"'"'s [a] ball.py'""")


def test_a_page_that_is_not_utf_8_is_refused_by_name(site):
    site.write("docs/index.md", "# Ball\n\nGröße".encode("cp1252"))
    assert "docs/index.md:3: the byte 0xF6 is not valid UTF-8" in site.build().output
