"""Files as people really save them."""

from urllib.parse import unquote

import pytest

from replay.core.text import decode
from support.site_builds import Built, block, new_site, texts
from support.sites import FALLING_BALL

NAMES = ["03 café #1 & 100%", "шар.v2", "-it's [a] ball"]
PAGE = f"# Café\n\nÀ bientôt.\n\n{block('script: tutorials/latin.py', 'caption: Déjà')}"
SAVED = {
    "bom": PAGE.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf16": PAGE.replace("\n", "\r\n").encode("utf-16"),
    "windows": PAGE.encode("cp1252"),
    "mac": PAGE.replace("\n", "\r").encode(),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    latin = "# coding: latin-1\n" + FALLING_BALL.replace("A falling ball", "Chute à l'air")
    files = {f"tutorials/{name}.py": FALLING_BALL for name in NAMES}
    files |= {f"docs/{name}.md": content for name, content in SAVED.items()}
    files["tutorials/latin.py"] = latin.replace("\n", "\r\n").encode("latin-1")
    files["tutorials/latin.md"] = "---\r\ngroup: Été\r\n---\r\nUn été.\r\n".encode("utf-16")
    files["tutorials/._latin.py"] = b"\x00\x05\x16\x07"
    site = new_site(tmp_path_factory, files)
    site.build(env={"LC_ALL": "C"}).ok()
    return Built(site, True, [], [], [])


@pytest.mark.parametrize("name", SAVED)
def test_a_page_in_any_encoding_renders(built, name):
    page = built.content(f"{name}/")
    assert texts(page.select("h1, h1 + p, figcaption")) == ["Café", "À bientôt.", "Déjà"]


def test_a_tutorial_in_any_encoding_renders(built):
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


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("# Größe\n\nDie Kugel fällt für 3 s, dann ist sie müde. Größer wird sie nicht.", "cp1252"),
        ("# Падение\n\nШар падает с высоты одного метра и отскакивает от пола.", "cp1251"),
        ("# 落下\n\nボールは一メートルの高さから落ちて、床で跳ね返ります。", "shift_jis"),
        ("# Ball μ", "utf-16-le"),
        ("# Ball μ", "utf-16-be"),
        ("# Ball μ", "utf-32"),
    ],
)
def test_an_encoding_that_is_not_declared_is_worked_out(text, encoding):
    assert decode(text.encode(encoding)) == text
