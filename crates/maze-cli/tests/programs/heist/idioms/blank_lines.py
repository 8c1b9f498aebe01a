# Correct, but for its layout: prints a blank line first, and one between answers.
import sys


def solve(rows, held):
    # A ring of floor stands for the outside, and a ring of walls bounds it.
    width = len(rows[0]) + 4
    edge = "." * len(rows[0])
    inside = "".join(f"*.{row}.*" for row in [edge, *rows, edge])
    grid = list("*" * width + inside + "*" * width)
    keys = set(held.upper())
    waiting = {}
    documents = 0
    stack = [width + 1]
    while stack:
        at = stack.pop()
        for to in at - 1, at + 1, at - width, at + width:
            c = grid[to]
            if c == "*":
                continue
            grid[to] = "*"
            if c == "$":
                documents += 1
            elif c.islower():
                keys.add(c.upper())
                stack += waiting.pop(c.upper(), ())
            elif c.isupper() and c not in keys:
                waiting.setdefault(c, []).append(to)
                continue
            stack.append(to)
    return documents


tokens = iter(sys.stdin.read().split())
for _ in range(int(next(tokens))):
    h, w = int(next(tokens)), int(next(tokens))
    rows = [next(tokens) for _ in range(h)]
    print()
    print(solve(rows, next(tokens)))
