"""Run notebooks, each in a fresh process, and count how many pass.

A notebook that lacks its data stops with `raise unittest.SkipTest("what is missing")`. The cells before that must
pass. It then counts as skipped, and keeps its stored outputs.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from joblib import cpu_count

NBS = Path(__file__).resolve().parent.parent / "nbs"
SKIPPED = 77  # the exit status by which Automake's tests say so
RUN_ONE = f"""
import sys, unittest
from nbdev import test
shell = test.CaptureShell(sys.argv[1], mpl_format="png")  # half the size of its default
test.CaptureShell = lambda *_, **__: shell
passed, _ = test.test_nb(sys.argv[1], save=sys.argv[2] == "True", cell_timeout=None)
if isinstance(shell.exc, unittest.SkipTest):
    print(shell.exc, end="", file=sys.__stdout__)
    sys.exit({SKIPPED})
sys.exit(not passed)
"""


def all_notebooks() -> list[Path]:
    return sorted([*NBS.glob("*.ipynb"), *NBS.glob("[!._]*/*.ipynb")])


def code_of(notebook: Path) -> str:
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")


def suite_of(notebook: Path) -> str:
    """Benchmarks need a quiet machine. Studies need data, as do the guide's pages on a public data set."""
    if notebook.parent.name == "guide" and "gl.datasets." in code_of(notebook):
        return "studies"
    return {"studies": "studies", "benchmarks": "bench"}.get(notebook.parent.name, "test")


def run(notebook: Path, save: bool) -> str:
    """Run `notebook`, report on it, and return "passed", "failed" or "skipped"."""
    start = time.monotonic()
    done = subprocess.run(
        [sys.executable, "-c", RUN_ONE, notebook, str(save)], capture_output=True, text=True, check=False
    )
    outcome, label, details = {
        0: ("passed", "ok", ""),
        SKIPPED: ("skipped", "skip", f": {done.stdout}"),
    }.get(done.returncode, ("failed", "FAILED", f"\n{done.stdout}{done.stderr}"))
    print(f"{label:6} {notebook.relative_to(NBS)} ({time.monotonic() - start:.0f} s){details}", flush=True)
    return outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=["test", "studies", "bench"])
    parser.add_argument("only", nargs="*", type=Path, help="run just these notebooks")
    parser.add_argument("--save", action="store_true", help="store the outputs of notebooks that pass")
    options = parser.parse_intermixed_args()
    if missing := [str(path) for path in options.only if not path.is_file()]:
        parser.error(f"no such notebook: {', '.join(missing)}")

    os.environ["GRNLIT_QUIET"] = "1"  # progress bars differ from run to run
    everything = all_notebooks()
    chosen = [path.resolve() for path in options.only]
    chosen = chosen or [path for path in everything if suite_of(path) == options.suite]
    if not chosen:
        parser.error(f"found no notebook of the suite '{options.suite}' in {NBS}")
    with ThreadPoolExecutor(1 if options.suite == "bench" else min(cpu_count(), 4)) as pool:
        counts = Counter(pool.map(lambda path: run(path, options.save), chosen))

    if options.suite == "test" and not options.only:
        counts["skipped"] += (studies := sum(suite_of(path) == "studies" for path in everything))
        print(f"skip   {studies} notebooks on public data: `make studies` runs them")
    print(", ".join(f"{counts[outcome]} {outcome}" for outcome in ["passed", "failed", "skipped"]))
    return counts["failed"] > 0


if __name__ == "__main__":
    sys.exit(main())
