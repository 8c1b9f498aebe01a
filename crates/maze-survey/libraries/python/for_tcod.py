"""Its docstrings promise the shortest path, and say that a graph sees changes to its array."""

import numpy as np
from serve import Cell, Floor, Level, Path, serve
from tcod.path import Pathfinder, SimpleGraph


class Adapter(Level):
    def __init__(self, floor: Floor) -> None:
        self.costs = np.array(floor, dtype=np.int8)
        self.finder = Pathfinder(SimpleGraph(cost=self.costs, cardinal=2, diagonal=3))

    def set(self, at: Cell, floor: bool) -> None:
        self.costs[at] = floor

    def find(self, start: Cell, goal: Cell) -> Path:
        self.finder.clear()
        self.finder.add_root(start)
        path: list[list[int]] = self.finder.path_to(goal).tolist()
        return None if len(path) == 1 and start != goal else path  # The goal alone means no way.


serve(Adapter)
