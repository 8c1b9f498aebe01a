"""Its docstrings promise the cheapest path, and let one object be asked again."""

import numpy as np
from serve import Cell, Floor, Level, Path, serve
from skimage.graph import MCP_Geometric


class Adapter(Level):
    def __init__(self, floor: Floor) -> None:
        self.finder = MCP_Geometric(np.where(floor, 1, np.inf))

    def find(self, start: Cell, goal: Cell) -> Path:
        costs, _ = self.finder.find_costs([start], [goal])
        return None if np.isinf(costs[goal]) else list(self.finder.traceback(goal))


serve(Adapter)
