import json, sys
from pathfinding.core.grid import Grid
from pathfinding.finder.bi_a_star import BiAStarFinder

for request in map(json.loads, sys.stdin):
    if request["op"] == "map":
        matrix: list[list[bool]] = [[tile != "#" for tile in row] for row in request["rows"]]
    elif request["op"] == "find":
        grid = Grid(matrix=matrix)  # This library wants a clean grid for each search, and x before y.
        start, goal = (grid.node(x, y) for y, x in (request["from"], request["to"]))
        path, _ = BiAStarFinder().find_path(start, goal, grid)
        print(json.dumps({"path": [[node.y, node.x] for node in path] or None}), flush=True)
