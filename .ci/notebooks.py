"""Run notebooks, each in a fresh process, and count how many pass."""

import argparse
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from joblib import cpu_count

NBS = Path(__file__).resolve().parent.parent / "nbs"
RUN_ONE = """
import functools, sys
from nbdev import test
test.CaptureShell = functools.partial(test.CaptureShell, mpl_format="png")  # half the size of its default
passed, _ = test.test_nb(sys.argv[1], save=sys.argv[2] == "True", cell_timeout=None)
sys.exit(not passed)
"""


def code_of(notebook: Path) -> str:
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")


def suite_of(notebook: Path) -> str:
    """Benchmarks need a quiet machine. Studies need data, as do the guide's pages on a public data set."""
    if notebook.parent.name == "guide" and "gl.datasets." in code_of(notebook):
        return "studies"
    return {"studies": "studies", "benchmarks": "bench"}.get(notebook.parent.name, "test")


def run(notebook: Path, save: bool) -> bool:
    start = time.monotonic()
    done = subprocess.run(
        [sys.executable, "-c", RUN_ONE, notebook, str(save)], capture_output=True, text=True, check=False
    )
    passed = done.returncode == 0
    verdict = (
        f"{'ok' if passed else 'FAILED':6} {notebook.relative_to(NBS)} ({time.monotonic() - start:.0f} s)"
    )
    print(verdict if passed else f"{verdict}\n{done.stdout}{done.stderr}", flush=True)
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=["test", "studies", "bench"])
    parser.add_argument("only", nargs="*", type=Path, help="run just these notebooks")
    parser.add_argument("--save", action="store_true", help="store the outputs of notebooks that pass")
    options = parser.parse_intermixed_args()
    if missing := [str(path) for path in options.only if not path.is_file()]:
        parser.error(f"no such notebook: {', '.join(missing)}")

    os.environ["GRNLIT_QUIET"] = "1"  # progress bars differ from run to run
    everything = sorted([*NBS.glob("*.ipynb"), *NBS.glob("[!._]*/*.ipynb")])
    chosen = [path.resolve() for path in options.only]
    chosen = chosen or [path for path in everything if suite_of(path) == options.suite]
    if not chosen:
        parser.error(f"found no notebook of the suite '{options.suite}' in {NBS}")
    with ThreadPoolExecutor(1 if options.suite == "bench" else min(cpu_count(), 4)) as pool:
        passed = sum(pool.map(lambda path: run(path, options.save), chosen))

    summary = f"{passed} passed, {len(chosen) - passed} failed"
    if options.suite == "test" and not options.only:
        summary += f", {sum(suite_of(path) == 'studies' for path in everything)} skipped"
    print(summary)
    return passed < len(chosen)


if __name__ == "__main__":
    sys.exit(main())
