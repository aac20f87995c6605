"""Print, as JSON Schema, the options that pages hand to the player and to labs."""

import json

import msgspec

from replay.site.labs.keys import LabSpec
from replay.site.player.chart_keys import ChartKeys
from replay.site.player.keys import PlayerKeys

print(json.dumps(msgspec.json.schema(tuple[PlayerKeys, LabSpec, ChartKeys]), indent=2))
