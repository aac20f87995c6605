"""The guard that every browser test relies on."""

import pytest

pytestmark = pytest.mark.slow


def test_a_request_to_another_host_is_stopped_and_reported(page, serve, tmp_path):
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">')
    page.goto(url := serve(tmp_path))
    other = url.replace("127.0.0.1", "localhost")  # The same server, by a name that is not allowed.
    fetch = "url => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)"
    assert (page.evaluate(fetch, url), page.evaluate(fetch, other)) == (True, False)
    assert f"request to {other}" in page.problems
    page.close()
    page.problems.clear()
