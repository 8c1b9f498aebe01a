"""Calls the submitted class on each test, with the names that LeetCode imports for it."""
import array
import json
import os
import sys
import types

MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools"
    " operator io sys json builtins typing"
).split()

# A module that can be looked up by its name, as `dataclass` does.
solution = sys.modules["solution"] = types.ModuleType("solution")
names = vars(solution)
for module in MODULES:
    exec(f"from {module} import *", names)
for module in MODULES:
    exec(f"import {module}", names)
# Solutions write both `array(...)` and `array.array(...)`.
names["array"] = type("array", (array.array,), {"array": array.array})
sys.setrecursionlimit(550_000)
values = [json.loads(line) for line in sys.stdin]
path = os.path.join(os.path.dirname(__file__), "solution.py")
with open(path, "rb") as source:
    exec(compile(source.read(), path, "exec"), names)
with open("output.txt", "w", buffering=1) as answers:
    while values:
        count = 1 if isinstance(values[0][0], str) else 2
        arguments, values = values[:count], values[count:]
        answer = getattr(names["Solution"](), "METHOD")(*arguments)
        if isinstance(answer, bool) or not hasattr(answer, "__index__"):
            sys.exit(f"METHOD returned {answer!r}, of type {type(answer).__name__}. The judge wants an int.")
        print(answer, file=answers)
