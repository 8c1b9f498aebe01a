"""Its README promises the shortest path, and makes walls of infinite weights."""

import numpy as np
from pyastar2d import astar_path
from serve import Cell, Floor, Level, Path, serve


class Adapter(Level):
    def __init__(self, floor: Floor) -> None:
        self.weights = np.where(floor, 1, np.inf).astype(np.float32)

    def set(self, at: Cell, floor: bool) -> None:
        self.weights[at] = 1 if floor else np.inf

    def find(self, start: Cell, goal: Cell) -> Path:
        path: Path = astar_path(self.weights, start, goal, allow_diagonal=True)
        return path


serve(Adapter)
