"""The argument names the finder. The docstrings of the first two promise the shortest path."""

import sys

from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.bi_a_star import BiAStarFinder
from pathfinding.finder.ida_star import IDAStarFinder
from serve import Cell, Floor, Level, Path, serve

FINDERS = {finder.__name__: finder for finder in (AStarFinder, BiAStarFinder, IDAStarFinder)}


class Adapter(Level):
    def __init__(self, floor: Floor) -> None:
        self.grid, self.finder = Grid(matrix=floor), FINDERS[sys.argv[1]]()

    def set(self, at: Cell, floor: bool) -> None:
        self.grid.update_node(at[1], at[0], weight=int(floor), walkable=floor)

    def find(self, start: Cell, goal: Cell) -> Path:
        self.grid.cleanup()  # The README asks for this.
        path, _ = self.finder.find_path(self.grid.node(*start[::-1]), self.grid.node(*goal[::-1]), self.grid)
        # IDAStarFinder gives (x, y) pairs, and the others nodes, which unpack to the same.
        return [(y, x) for x, y in path] or None


serve(Adapter)
