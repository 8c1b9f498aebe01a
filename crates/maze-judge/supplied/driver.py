"""Calls the submitted class on each test, with the names that LeetCode imports for it."""
import json
import sys
from typing import Any, Dict

MODULES = "string re collections heapq bisect copy math random itertools functools operator typing"

names: Dict[str, Any] = {}
for module in MODULES.split() + ["sys", "builtins"]:
    exec(f"from {module} import *", names)
for module in MODULES.split() + ["sys"]:
    exec(f"import {module}", names)
names["__name__"] = "solution"
sys.setrecursionlimit(550_000)
values = [json.loads(line) for line in sys.stdin]
path = __file__.replace("driver", "solution")
with open(path, encoding="utf-8") as source:
    exec(compile(source.read(), path, "exec"), names)
with open("output.txt", "w", buffering=1) as answers:
    while values:
        count = 1 if isinstance(values[0][0], str) else 2
        arguments, values = values[:count], values[count:]
        print(getattr(names["Solution"](), "METHOD")(*arguments), file=answers)
