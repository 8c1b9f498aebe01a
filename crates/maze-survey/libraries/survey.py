"""Runs the trials and the confirmations, and prints the table. `run` installs the libraries and starts this."""

import json
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TypedDict

HERE = Path(__file__).resolve().parent
MANUAL = HERE.parents[2] / "docs" / "survey.md"


@dataclass(frozen=True)
class Trial:
    finder: str = ""  # The adapter's argument, where a library has several.
    flags: str = ""
    label: str = ""


@dataclass(frozen=True)
class Library:
    registry: str
    name: str
    flags: str
    trials: tuple[Trial, ...] = (Trial(),)

    def command(self, script: str) -> list[str]:
        if self.registry == "npm":
            return ["node", str(HERE / "javascript" / f"{script}.js")]
        return [sys.executable, str(HERE / "python" / f"{script}.py")]

    def adapter(self) -> list[str]:
        # The prefix keeps a Python adapter from hiding the module that it imports.
        return self.command(self.name if self.registry == "npm" else "for_" + self.name.replace("-", "_"))

    def version(self) -> str:
        if self.registry == "npm":
            return str(json.loads(Path(os.environ["NODE_PATH"], self.name, "package.json").read_text())["version"])
        return version(self.name)


class Failure(TypedDict):
    kind: str
    script: str
    expected: str
    got: str
    steady: bool


EIGHT = "--moves 8 --corners squeezed"
LIBRARIES = [
    Library(
        "npm",
        "pathfinding",
        "--moves 8 --corners cut --edits",
        (Trial("AStarFinder"), Trial("BiDijkstraFinder"), Trial("JumpPointFinder")),
    ),
    Library(
        "npm",
        "easystarjs",
        f"{EIGHT} --diagonal 1.4 --edits",
        (Trial(flags="--any-path", label="Any path"), Trial(label="Shortest (not promised)")),
    ),
    Library("npm", "javascript-astar", "--moves 4"),
    Library("npm", "rot-js", f"{EIGHT} --diagonal 1", (Trial("AStar"), Trial("Dijkstra"))),
    Library("npm", "astar-typescript", f"{EIGHT} --edits", (Trial(flags="--any-path", label="Any path"),)),
    Library("npm", "l1-path-finder", "--moves 4"),
    Library(
        "PyPI",
        "pathfinding",
        "--moves 4 --edits",
        (
            Trial("AStarFinder"),
            Trial("BiAStarFinder"),
            # Each hang takes seconds, so the default time could end before the last failure.
            Trial("IDAStarFinder", "--any-path --seconds 90", "(any path)"),
        ),
    ),
    Library("PyPI", "tcod", f"{EIGHT} --diagonal 1.5 --edits"),
    Library("PyPI", "pyastar2d", f"{EIGHT} --diagonal 1 --edits"),
    Library("PyPI", "scikit-image", EIGHT),
]


def describe(failure: Failure) -> str:
    """Puts a failure in a few words, with its last query drawn on the map."""
    drawing, steps = failure["script"].strip().split("\n\n")
    queries = [re.fullmatch(r"find \((\d+), (\d+)\) to \((\d+), (\d+)\)", step) for step in steps.splitlines()]
    maps = []
    for query in queries:
        if not query:
            sys.exit(f"The table has no way to show this:\n{failure['script']}")
        rows = [list(row) for row in drawing.splitlines()]
        y, x, goal_y, goal_x = map(int, query.groups())
        for mark, row, column in ("G", goal_y, goal_x), ("S", y, x):
            rows[row][column] = mark.lower() if rows[row][column] == "#" else mark
        maps.append("`" + "/".join(map("".join, rows)) + "`")
    if failure["kind"] in ("crash", "hang"):
        result = failure["kind"]
    elif failure["got"] == "no way":
        result = "no way"
    elif failure["kind"] == "wrong answer" and failure["expected"] != "no way":
        result = f"{float(failure['got']):.3g} for {float(failure['expected']):.3g}"
    else:
        result = failure["got"]
    return f"{' then '.join(maps)} {result}"


def try_out(library: Library, trial: Trial) -> str:
    """Gives a trial's part of a row. It ends the program unless the trial passed, or each failure is confirmed."""
    title = " ".join(filter(None, [library.name, trial.finder]))
    print(library.registry, title, trial.label, file=sys.stderr)
    with tempfile.TemporaryDirectory() as saved:
        flags = ["--json", "--seed", "1", "--save", saved, *library.flags.split(), *trial.flags.split()]
        command = [os.environ["MAZE"], "pathfinder", *flags, "--", *library.adapter(), *trial.finder.split()]
        run = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    verdict = {0: "passed", 1: "failed"}.get(run.returncode)
    if not verdict or not run.stdout:
        sys.exit(f"{title}: maze ended with status {run.returncode}\n{run.stdout}")
    report = json.loads(run.stdout)
    failures: list[Failure] = report["failures"]
    agrees = report["verdict"] == verdict and bool(failures) == (verdict == "failed")
    if not agrees or report["doubts"] or not all(failure["steady"] for failure in failures):
        sys.exit(f"{title}: the result is in doubt\n{run.stdout}")

    cases = [describe(failure) for failure in failures]
    for case in cases:
        # A confirmation is found by the table's own words, so a new or changed failure has none.
        if subprocess.run([*library.command("confirm"), f"{title}: {case}"], timeout=60, check=False).returncode:
            sys.exit(f"{title}: this is not confirmed: {case}")
    heading = " ".join(filter(None, [trial.finder and f"`{trial.finder}`", trial.label]))
    result = "; ".join(cases) or "passed"
    return f"{heading}: {result}" if heading else result


def main() -> None:
    table = ["| Library | Moves | Result |", "|---|---|---|"]
    for library in LIBRARIES:
        results = "<br>".join(try_out(library, trial) for trial in library.trials)
        flags = library.flags.split()
        moves = flags[flags.index("--moves") + 1]
        table.append(f"| {library.registry} `{library.name}` {library.version()} | {moves} | {results} |")
    print("\n".join(table))
    if "--check" in sys.argv:
        lines = MANUAL.read_text(encoding="utf-8").splitlines()
        if missing := [row for row in table if row not in lines]:
            sys.exit("docs/survey.md lacks these rows:\n" + "\n".join(missing))


if __name__ == "__main__":
    main()
