"""`skerry replay`: checks a saved game and tells it."""

from skerry import games
from skerry.cli.arguments import AsJson, RecordFile
from skerry.cli.output import print_json


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    match = games.match_from_file(file)
    print_json({"position": match.rules.write_position(match.state), "result": match.result})
