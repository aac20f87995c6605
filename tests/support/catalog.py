"""Small model files, and what a catalogue's pages say of them."""

from support.site_builds import texts

MIT = """\
Copyright (c) 2024 Crane Works

Permission is hereby granted, free of charge, to any person obtaining a copy of this software.
This permission notice shall be included in all copies.
"""
WEDGE = "v 0 0 0\nv .1 0 0\nv 0 .2 0\nv 0 0 .3\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"


def model(inside="", after="", joint='<joint name="j"/>'):
    """One body of 2 kg."""
    body = f'<body name="b">{joint}<geom size="0.1" mass="2"/>{inside}</body>'
    return f"<mujoco>\n<worldbody>{body}</worldbody>\n{after}</mujoco>\n"


def scene(included):
    floor = '<worldbody><geom type="plane" size="1 1 1"/></worldbody>'
    return f'<mujoco><include file="{included}"/>{floor}</mujoco>'


def catalog(*lines):
    return "\n".join(["```catalog", *lines, "```", ""])


def cards(content):
    """The words on each card, by its title."""
    return {
        card.select_one(".replay-card-title").text: texts(
            card.select(".replay-card-badge, .replay-card-facts > span")
        )
        for card in content.select(".replay-card")
    }


def usage(content):
    """How many models use each feature."""
    rows = (texts(row.select("td")) for row in content.select(".replay-features tbody tr"))
    return {row[0]: int(row[2]) for row in rows}


def about(content):
    terms = content.select_one(".replay-about")
    return dict(zip(texts(terms.select("dt")), texts(terms.select("dd")), strict=True))
