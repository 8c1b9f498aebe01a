"""Shows a failure with the library alone. The argument is the failure, in the table's words."""

import signal
import sys
from collections.abc import Callable
from unittest import TestCase

import numpy as np
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.bi_a_star import BiAStarFinder
from pathfinding.finder.ida_star import IDAStarFinder
from tcod.path import Pathfinder, SimpleGraph

raises = TestCase().assertRaisesRegex


def cells(finder: type, floor: list[list[int]], start: tuple[int, int], goal: tuple[int, int]) -> int:
    """Counts the cells of the path between two (x, y) positions."""
    grid = Grid(matrix=floor)
    path, _ = finder().find_path(grid.node(*start), grid.node(*goal), grid)
    return len(path)


def bi_a_star_to_itself() -> None:
    assert cells(AStarFinder, [[1]], (0, 0), (0, 0)) == 1
    assert cells(BiAStarFinder, [[1]], (0, 0), (0, 0)) == 0


def bi_a_star_detour() -> None:
    floor = [[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 1, 1, 1, 1]]
    assert cells(AStarFinder, floor, (4, 1), (0, 0)) - 1 == 7
    assert cells(BiAStarFinder, floor, (4, 1), (0, 0)) - 1 == 9


def ida_star_to_itself() -> None:
    with raises(IndexError, "out of range"):
        cells(IDAStarFinder, [[1]], (0, 0), (0, 0))


def ida_star_hangs(floor: list[list[int]]) -> None:
    def give_up(*_: object) -> None:
        raise TimeoutError("still searching")

    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, 2)  # Processor time, so that a busy machine confirms nothing.
    with raises(TimeoutError, "still searching"):
        cells(IDAStarFinder, floor, (0, len(floor) - 1), (0, 0))


def tcod_corridor(height: int) -> None:
    finder = Pathfinder(SimpleGraph(cost=np.ones((height, 1), np.int8), cardinal=2, diagonal=3))
    finder.add_root((height - 1, 0))
    with raises(RuntimeError, "cyclic loop"):
        finder.path_to((0, 0))


CONFIRMATIONS: dict[str, Callable[[], None]] = {
    "pathfinding BiAStarFinder: `S` no way": bi_a_star_to_itself,
    "pathfinding BiAStarFinder: `G#.../.#.#S/.....` 9 for 7": bi_a_star_detour,
    "pathfinding IDAStarFinder: `S` crash": ida_star_to_itself,
    "pathfinding IDAStarFinder: `g/S` hang": lambda: ida_star_hangs([[0], [1]]),
    "pathfinding IDAStarFinder: `G/#/S` hang": lambda: ida_star_hangs([[1], [0], [1]]),
    "tcod: `S` crash": lambda: tcod_corridor(1),
    "tcod: `G/S` crash": lambda: tcod_corridor(2),
}

if sys.argv[1] not in CONFIRMATIONS:
    sys.exit("this failure has no confirmation")
CONFIRMATIONS[sys.argv[1]]()
