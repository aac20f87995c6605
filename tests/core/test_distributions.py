from importlib import metadata

from replay.core.distributions import Origin, origin_of


def test_a_damaged_record_of_origin_counts_as_none(tmp_path):
    (tmp_path / "direct_url.json").write_text('{"url": "file:')
    assert origin_of(metadata.PathDistribution(tmp_path)) == Origin()
