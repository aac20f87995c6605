from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mkdocs_replay.syntax.fences import find_fences, split_lines
from replay.core.text import SourceLocation


def found(text):
    fences = find_fences(split_lines(dedent(text)), SourceLocation("a.md", 1))
    return [(f.fence.place.line, f.fence.body) for f in fences if f.fence.language == "replay"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("```replay\na:\n  - b\n```", 1),
        ("~~~~ replay\na:\n  - b\n~~~~", 1),
        ("Text\n```replay\na:\n  - b\n```", 2),
        ("- item\n\n    ```replay\n    a:\n      - b\n    ```", 3),
        ("- item\n\n  ```replay\n  a:\n    - b\n  ```", 3),
        ("1. ```replay\n   a:\n     - b\n   ```", 1),
        ("- item\nruns on\n\n\t```replay\n\ta:\n\t  - b\n\t```", 4),
        ("> ```replay\n> a:\n>   - b\n> ```", 1),
        (
            "!!! note\n    > - x\n    >\n"
            "    >     ```replay\n    >     a:\n    >       - b\n    >     ```",
            4,
        ),
        ('=== "A"\n\n    ??? tip\n\n        ```replay\n        a:\n          - b\n        ```', 5),
        ("Text\r\n\r\n```replay\r\na:\r\n  - b\r\n```\r\n", 3),
    ],
)
def test_a_fence_is_found_with_its_line_and_its_own_indentation(text, line):
    assert found(text) == [(line, "a:\n  - b")]


@pytest.mark.parametrize(
    "text",
    [
        "````markdown\n```replay\na: b\n```\n````",
        "~~~\n```replay\na: b\n```\n~~~",
        "Text\n\n    ```replay\n    a: b\n    ```",
        "- item\n\nText\n\n    ```replay\n    a: b\n    ```",
        "- item\n\n        ```replay\n        a: b\n        ```",
        "Text\n\n    - item\n\n    ```replay\n    a: b\n    ```",
        "<!--\n```replay\na: b\n```\n-->",
        "<pre>\n```replay\na: b\n```\n</pre>",
        "```replay``` is inline code",
    ],
)
def test_a_quoted_fence_is_not(text):
    assert found(text) == []


def test_a_fence_inside_a_blocks_text_does_not_close_it():
    assert found("```replay\nq: |\n  ```\n  x\n  ```\n```") == [(1, "q: |\n  ```\n  x\n  ```")]


PIECES = ["```", "````", "```replay", "~~~", "> ", "- ", "    ", "\t", "\n", "\n", "a", "<!--"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_fences_never_overlap_whatever_the_text(text):
    lines = split_lines(text)
    end = -1
    for each in find_fences(lines, SourceLocation("a.md", 1)):
        assert end < each.first <= each.last < len(lines)
        end = each.last
