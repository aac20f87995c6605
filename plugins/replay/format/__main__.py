"""Print the replay format as JSON Schema."""

import json

import msgspec

from replay.format.schema import ReplayFile

print(json.dumps(msgspec.json.schema(ReplayFile), indent=2))
