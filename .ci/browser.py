"""Work the explorer in real JupyterLab, and open a report, in headless Chromium. Everything stays on loopback."""

import argparse
import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import Locator, Page, expect, sync_playwright

QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"]
CHROMIUM_OPTIONS = ["--no-first-run", *(f"--disable-{feature}" for feature in QUIET)]
NOTEBOOK = """\
from dataclasses import replace
import grnlit as gl
data, _ = gl.simulate.kinetic(n_genes=20, n_series=3, seed=0)
data = replace(data, genes=["<b>x</b>", "$a_b$", "=1+1", *data.genes[3:]])
net = gl.dyngenie3(data, n_trees=50, keep_models=True, progress=False)
gl.write_report(net, data, "report.html")
gl.explore(net, data)"""
# A private JupyterLab that looks for no news, updates or extensions.
LAB_OPTIONS = [
    "--no-browser",
    "--ip=127.0.0.1",
    "--port=0",
    "--allow-root",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


@contextmanager
def jupyterlab(folder: Path) -> Iterator[str]:
    """Serve a notebook from `folder`, and give its address."""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(NOTEBOOK)], metadata=kernel)
    nbformat.write(notebook, folder / "explore.ipynb")
    token, home, log = secrets.token_hex(16), folder / ".jupyter", folder / ".log"
    (home / "labconfig").mkdir(parents=True)
    no_news = {"disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}}
    (home / "labconfig" / "page_config.json").write_text(json.dumps(no_news))
    private = {f"JUPYTER_{kind}_DIR": str(home) for kind in ("CONFIG", "DATA", "RUNTIME")}
    with log.open("w") as output:
        command = [sys.executable, "-m", "jupyterlab", *LAB_OPTIONS]
        environment = os.environ | private | {"JUPYTER_TOKEN": token}
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 90
        while "is running at" not in log.read_text():
            if server.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"JupyterLab did not start:\n{log.read_text()}")
            time.sleep(0.2)
        port = json.loads(next(home.glob("jpserver-*.json")).read_text())["port"]
        yield f"http://127.0.0.1:{port}/doc/tree/explore.ipynb?token={token}"
    finally:
        server.terminate()
        server.wait()


@contextmanager
def redrawn(image: Locator) -> Iterator[None]:
    """Expect what is done in the block to replace `image` with one that the browser can show."""
    before = image.get_attribute("src") or ""
    yield
    expect(image).not_to_have_attribute("src", before)
    expect(image).not_to_have_js_property("naturalWidth", 0)


def open_explorer(page: Page, address: str) -> Locator:
    page.goto(address)
    page.get_by_text("| Idle").wait_for(state="attached")
    page.locator(".jp-CodeCell .cm-content").click()
    page.keyboard.press("Control+Enter")
    panel = page.locator(".jp-OutputArea-output").last
    expect(panel).to_contain_text("20 edges")
    expect(panel.locator("img:visible")).to_have_count(2)
    return panel


def threshold(panel: Locator, _: Path) -> None:
    with redrawn(panel.locator("img").first):
        panel.locator(".noUi-handle").press("ArrowRight")
    expect(panel).to_contain_text("21 edges")


def search(panel: Locator, _: Path) -> None:
    for name in ["$a_b$", "=1+1", "<b>x</b>"]:
        with redrawn(panel.locator("img").first):
            panel.get_by_label("Find").fill(name)
        expect(panel.get_by_label("Show")).to_have_value(name)
        expect(panel.get_by_label("Edge")).to_contain_text(name)
        expect(panel.locator("b, mjx-container")).to_have_count(0)


def evidence(panel: Locator, _: Path) -> None:
    with redrawn(panel.locator("img").nth(1)):
        panel.get_by_label("Edge").select_option(index=2)


def knockout(panel: Locator, _: Path) -> None:
    panel.get_by_role("tab", name="Knockout").click()
    panel.get_by_label("Delete").fill("<b>x</b>, G4")
    panel.get_by_role("button", name="Predict").click()
    expect(panel.locator("img:visible")).to_have_count(2)


def export(panel: Locator, folder: Path) -> None:
    panel.get_by_role("tab", name="Export").click()
    panel.get_by_label("File").fill("shown.csv")
    panel.get_by_role("button", name="Save").click()
    expect(panel).to_contain_text("Saved")
    rows = (folder / "shown.csv").read_text(encoding="utf-8").splitlines()[1:]
    assert len(rows) == 10 and all("<b>x</b>" in row for row in rows), rows


def report(page: Page, folder: Path) -> None:
    page.goto((folder / "report.html").as_uri())
    for name in ["<b>x</b>", "$a_b$", "=1+1"]:
        expect(page.get_by_role("cell", name=name, exact=True).first).to_be_attached()
    expect(page.locator("b")).to_have_count(0)
    assert page.evaluate(
        "document.images.length > 5 && [...document.images].every(image => image.naturalWidth)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="keep a picture of each step here")
    keep = parser.parse_args().screenshots
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if chromium is None:
        sys.exit("This test needs chromium on PATH.")
    expect.set_options(timeout=120_000)  # the first fit compiles the forest
    steps = [threshold, search, evidence, knockout, export]

    with (
        tempfile.TemporaryDirectory() as name,
        jupyterlab(Path(name)) as address,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=chromium, args=CHROMIUM_OPTIONS)
        page = browser.new_page(viewport={"width": 1150, "height": 1350})
        page.set_default_timeout(120_000)
        pictures = keep or Path(name)
        panel = open_explorer(page, address)
        for step in steps:
            try:
                step(panel, Path(name))
            finally:
                page.screenshot(path=pictures / f"{step.__name__}.png")
            print(f"ok     {step.__name__}", flush=True)
        report(page, Path(name))
        page.screenshot(path=pictures / "report.png", full_page=True)
        print(f"ok     report\n{len(steps) + 1} passed, 0 failed")


if __name__ == "__main__":
    main()
