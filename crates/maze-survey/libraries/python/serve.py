"""The read loop that the adapters share."""

import json
import sys
from collections.abc import Callable, Iterable

Cell = tuple[int, int]
Floor = list[list[bool]]
Path = Iterable[Iterable[int]] | None


class Level:
    """A pathfinder on one map. Cells are (row, column)."""

    def find(self, start: Cell, goal: Cell) -> Path:
        raise NotImplementedError

    def set(self, at: Cell, floor: bool) -> None:
        raise NotImplementedError


def serve(build: Callable[[Floor], Level]) -> None:
    for request in map(json.loads, sys.stdin):
        if request["op"] == "map":
            level = build([[tile != "#" for tile in row] for row in request["rows"]])
        elif request["op"] == "set":
            row, column = request["at"]
            level.set((row, column), request["tile"] != "#")
        else:
            start, goal = ((row, column) for row, column in (request["from"], request["to"]))
            path = level.find(start, goal)
            # JSON doesn't take NumPy's integers.
            cells = None if path is None else [list(map(int, cell)) for cell in path]
            print(json.dumps({"path": cells}), flush=True)
