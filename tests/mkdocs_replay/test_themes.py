import pytest

from support.site_builds import MEASURED, block, build, new_site

pytestmark = pytest.mark.slow

PAGE = f"# Deep\n\n{block('script: tutorials/balls.py')}\n```python\nimport os\n```\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return new_site(tmp_path_factory, {"tutorials/balls.py": MEASURED, "docs/a/deep.md": PAGE})


def built_with(site, more):
    site.write("mkdocs.yml", f"site_name: T\nplugins: [replay]\n{more}\n")
    return build(site).ok()


def color(page, selector):
    return page.locator(selector).first.evaluate("node => getComputedStyle(node).color")


@pytest.mark.parametrize("theme", ["{name: mkdocs, color_mode: auto}", "readthedocs", "material"])
def test_the_plugin_alone_plays_under_a_subpath_and_asks_no_other_host(site, page, serve, theme):
    built_with(site, f"theme: {theme}")
    page.goto(serve(site.root) + "site/tutorials/balls/")
    page.wait_for_selector("replay-player[state=ready]")
    assert color(page, ".replay-source .kn") != color(page, ".replay-source .n")


def test_ordinary_code_keeps_its_colours_without_highlight_js(site, page, serve):
    built_with(site, "")
    page.goto(serve(site.root / "site") + "a/deep/")
    page.keyboard.press("s")  # The theme's key for a search that this site does not have.
    assert page.locator(".modal-backdrop").count() == 0
    assert color(page, ".highlight .kn") != color(page, ".highlight code")


@pytest.mark.parametrize(
    ("theme", "host"),
    [
        ("{name: material, font: {text: Inter}}", "fonts.googleapis.com"),
        ("{name: mkdocs, highlightjs: true}", "cdnjs.cloudflare.com"),
    ],
)
def test_what_the_author_chose_for_the_theme_stands(site, theme, host):
    built_with(site, f"theme: {theme}")
    assert host in site.read("site/index.html")


def test_it_plays_from_disk_with_directory_urls_off(site, page):
    built_with(site, "theme: readthedocs\nuse_directory_urls: false\nnav: [a/deep.md]")
    page.goto((site.root / "site/tutorials/index.html").as_uri())
    page.wait_for_selector("replay-player[thumbnail][state=ready]")
    page.click(".replay-card")
    page.wait_for_selector("figure replay-player[state=ready]")
    assert page.url.endswith("/tutorials/balls.html")


def test_without_javascript_the_table_shows_and_fits_a_phone(site, new_page, serve):
    built_with(site, "theme: material")
    page = new_page(java_script_enabled=False, viewport={"width": 390, "height": 800})
    page.goto(serve(site.root / "site") + "tutorials/balls/")
    assert page.get_by_role("row", name="Height (m) from 1.5 m 0.5 0.5 1.5").is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_authors_own_index_gets_the_gallery_and_an_excluded_tutorial_no_card(site):
    index = site.write("docs/tutorials/README.md", "# Learn\n\nStart here.\n")
    try:
        page = built_with(site, "").content("tutorials/")
        assert [e.name for e in page.select("h1, p, .replay-card")] == ["h1", "p", "a"]
        hidden = built_with(site, "exclude_docs: tutorials/balls.md")
        assert hidden.content("tutorials/").select(".replay-card") == []
    finally:
        index.unlink()
