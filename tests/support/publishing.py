"""A site that leans on other plugins, and what any builder's output must pass."""

from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

from support.site_builds import block
from support.sites import FALLING_BALL
from support.teams import Team

BALL = FALLING_BALL.replace(
    "rec.save()",
    'rec.fact("drop", float(open("../drop.txt").read()), unit="m", digits=2)\n'
    'BRACES = "{{ not_a_macro }} {% nor_this %}"\nrec.save()',
)
"""Its fact is whatever drop.txt says, so that a result can change while no page does."""

_FILES = {
    "mkdocs.yml": """\
        site_name: Test
        theme: {name: material}
        plugins: [search, tags, macros, mkdocstrings, {replay: {timeout: 120}}]
        extra: {example: filled}
        """,
    ".gitignore": ".cache/\nsite/\n__pycache__/\n",
    "drop.txt": "1.5",
    "tutorials/ball.py": BALL,
    "tutorials/ball.md": "---\ntags: [Gravity]\n---\nIt plummets `{fact} drop`, as $h^2$ says.\n",
    "main.py": f"""\
        def define_env(env):
            @env.macro
            def player(name):
                return {block("script: examples/NAME.py")!r}.replace("NAME", name)
        """,
    "library.py": f'def fall():\n    """Falls.\n\n{block("script: examples/documented.py")}"""\n',
    "docs/index.md": '# Home\n\n{{ player("called") }}\nBy macro: `{fact} drop`.\n',
    "docs/deep/filled.md": "# Filled\n\n" + block("script: examples/{{ example }}.py"),
    "docs/deep/api.md": "# API\n\n::: library.fall\n",
    "docs/deep/tags.md": "# Tags\n\n<!-- material/tags -->\n",
    "docs/deep/links.md": "# Links\n\n[Then](../tutorials/ball.md#ball&t=0.2), [so](api.md#t=0.1)",
    "docs/deep/quiz.md": """\
        # Quiz

        ```quiz
        id: one
        questions:
          - q: See [the ball](../tutorials/ball.md).
            options: [a, b]
            answer: 1
            explain: Spoiler
        ```
        """,
    **{f"examples/{name}.py": BALL for name in ("called", "filled", "documented")},
}
WITH_PLAYERS = ("", "tutorials/ball/", "deep/filled/", "deep/api/")


def crowded_site(root):
    """It has a tutorial, a block from a macro, one with a variable, and one in a docstring."""
    site = Team(root)
    for name, text in _FILES.items():
        site.write(name, text)
    return site


def html(site, address):
    return BeautifulSoup(site.read(f"site/{address}index.html"), "html.parser")


def broken_links(folder):
    """The relative URLs in a built site that lead to no file."""
    return [
        (path.relative_to(folder).as_posix(), url)
        for path in folder.rglob("*.html")
        for tag in BeautifulSoup(path.read_bytes(), "html.parser").find_all(True)
        for name, url in tag.attrs.items()
        if name in ("src", "href") or "assets/replay" in url
        if not urlsplit(url).scheme and not url.startswith("/")
        if not (path.parent / unquote(urlsplit(url).path)).exists()
    ]


def plays(page, url):
    page.goto(url)
    player = page.wait_for_selector("replay-player[state=ready]")
    player.evaluate("player => { player.currentTime = 0; player.play() }")
    page.wait_for_function("document.querySelector('replay-player').currentTime > 0")
    player.evaluate("player => player.pause()")
