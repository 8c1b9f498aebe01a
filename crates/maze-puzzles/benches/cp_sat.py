"""Times OR-Tools' CP-SAT on the mazes without doors in a folder that `cargo bench --bench hard` wrote.

usage: python3 cp_sat.py FOLDER
"""
import statistics
import sys
import time
from itertools import permutations
from pathlib import Path

from ortools.sat.python import cp_model

Place = tuple[int, int]

PATIENCE = 10.0
# Robots, and keys of each letter.
KINDS = [(1, 1), (4, 1), (1, 2), (4, 2)]


def flood(rows: list[str], source: Place) -> dict[Place, int]:
    moves = {source: 0}
    queue = [source]
    for row, column in queue:
        for y, x in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            is_open = 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != "#"
            if is_open and (y, x) not in moves:
                moves[y, x] = moves[row, column] + 1
                queue.append((y, x))
    return moves


def circuit(rows: list[str]) -> cp_model.CpModel:
    """One tour through every robot and one key of each letter. A leg to a robot is free, and ends a walk."""
    places = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell not in ".#"]
    marks = [rows[y][x] for y, x in places]
    floods = [flood(rows, place) for place in places]
    model = cp_model.CpModel()
    legs = {
        (start, end): model.new_bool_var("")
        for start, end in permutations(range(len(places)), 2)
        if marks[start] != marks[end] or marks[end] == "@"
    }
    # A loop leaves its stop out of the tour.
    loops = {stop: model.new_bool_var("") for stop, mark in enumerate(marks) if mark != "@"}
    arcs = [(start, end, leg) for (start, end), leg in legs.items()]
    model.add_circuit(arcs + [(stop, stop, loop) for stop, loop in loops.items()])
    for letter in sorted(set(marks) - {"@"}):
        model.add_exactly_one(~loop for stop, loop in loops.items() if marks[stop] == letter)
    model.minimize(
        sum(floods[start][places[end]] * leg for (start, end), leg in legs.items() if marks[end] != "@")
    )
    return model


def seconds(maze: Path) -> float:
    """The solver's own time. One that isn't solved counts as taking all the patience."""
    model = circuit(maze.read_text().split())
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # With its cuts for circuits, it is far faster here.
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = PATIENCE
    began = time.perf_counter()
    if solver.solve(model) != cp_model.OPTIMAL:
        return PATIENCE
    taken = time.perf_counter() - began
    ours = int(maze.with_suffix(".out").read_text())
    if ours != round(solver.objective_value):
        sys.exit(f"{maze}: CP-SAT proves {solver.objective_value:.0f}, not {ours}")
    return taken


if len(sys.argv) != 2:
    sys.exit(__doc__)
for robots, copies in KINDS:
    times = [seconds(maze) for maze in Path(sys.argv[1]).glob(f"no-{robots}-{copies}-*.in")]
    solved = sum(taken < PATIENCE for taken in times)
    median = 1000 * statistics.median(times)
    print(f"| no | {robots} | {copies} | {solved} | {median:.0f} ms | {1000 * max(times):.0f} ms |")
