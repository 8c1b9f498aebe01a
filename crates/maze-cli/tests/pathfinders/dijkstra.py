"""A right pathfinder, and its adapter. Each argument gives it another rule, a slip or a bug."""

import heapq, json, os, subprocess, sys

has = set(sys.argv[1:]).__contains__
DIAGONAL = 1.5 if has("diagonal-1.5") else 2**0.5


def steps(rows, row, column):
    def is_open(r, c):
        return 0 <= r < len(rows) and 0 <= c < len(rows[0]) and rows[r][c] != "#"

    for down, right in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        if is_open(row + down, column + right):
            yield (row + down, column + right), 1
    for down, right in [(-1, -1), (-1, 1), (1, -1), (1, 1)] if has("eight") else []:
        beside = is_open(row + down, column) + is_open(row, column + right)
        if is_open(row + down, column + right) and beside >= (1 if has("cut") else 2):
            yield (row + down, column + right), DIAGONAL


def search(rows, start, goal):
    queue, seen = [(0, [start])], set()
    while queue:
        cost, path = heapq.heappop(queue)
        if path[-1] == goal:
            return cost, path
        if path[-1] not in seen:
            seen.add(path[-1])
            for (row, column), step in steps(rows, *path[-1]):
                times = 3 if rows[row][column] == "~" else 1
                heapq.heappush(queue, (cost + step * times, path + [(row, column)]))
    return None, None


def misbehave(path):
    if has("crashes") and len(path) > 4:
        raise ValueError("the path is too long")
    while has("hangs") and len(path) > 4:
        pass
    while has("floods") and len(path) > 4:
        print("x" * 1000)
    if has("fails-once") and len(path) > 4 and not os.path.exists("failed"):
        open("failed", "w").close()
        return None
    if has("wears-out") and maps > 2 and len(path) > 2:
        return None
    if has("lost-at-home") and len(path) == 1 or has("short-sighted") and len(path) > 5:
        return None
    return path


def as_given(path):
    if path is None:
        return [] if has("empty-for-none") else None
    path = [at[::-1] for at in path] if has("swaps-replies") else path
    path = path[::-1] if has("reverses") else path
    return path[1:] if has("no-start") else path


if has("has-a-child"):
    with open("children", "a") as children:
        print(subprocess.Popen(["sleep", "600"]).pid, file=children)
maps = 0
for request in map(json.loads, sys.stdin):
    if request["op"] == "map":
        rows, cache, maps = [list(row) for row in request["rows"]], {}, maps + 1
        if has("replies-to-map"):
            print('{"path":null}', flush=True)
    elif request["op"] == "set":
        rows[request["at"][0]][request["at"][1]] = request["tile"]
        cache = cache if has("stale") else {}
    else:
        ends = tuple(tuple(request[end][:: -1 if has("swaps-requests") else 1]) for end in ("from", "to"))
        if has("refuses-walls") and any(rows[row][column] == "#" for row, column in ends):
            sys.exit("that is a wall")
        cost, path = cache[ends] = cache.get(ends) or search(rows, *ends)
        reply = {"cost": cost} if has("cost") else {"path": as_given(path and misbehave(path))}
        if has("chatters"):
            print("searching", request, "\n", json.dumps(request), json.dumps({"path": [], "open": 3}), [1, 2], sep="\n")
            print("done", file=sys.stderr)
        if has("both"):
            reply["cost"] = cost
        if has("too-cheap") and cost:
            reply["cost"] = cost / 2
        if has("objects"):
            reply = {"path": [{"x": column, "y": row} for row, column in path]}
        print(reply if has("not-json") else json.dumps(reply), flush=not has("unflushed"))
