"""Work the explorer in real JupyterLab, and open a report, in headless Chromium. Everything stays on loopback."""

import argparse
import json
import os
import pickle
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
from playwright.sync_api import Locator, Page, expect, sync_playwright

import grnlit as gl
from grnlit.methods.activity import activity_tables

QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"]
CHROMIUM_OPTIONS = ["--no-first-run", *(f"--disable-{feature}" for feature in QUIET)]
NOTEBOOK = """\
import pickle, pathlib
import grnlit as gl
from grnlit.problem import Problem
from grnlit.run import Scheduler
net, data = pickle.loads(pathlib.Path("result.pickle").read_bytes())
Scheduler(Problem.from_data(data, "toy")).map("a progress bar", lambda shared, job: {}, None)
gl.explore(net, data)"""
ODD_NAMES = ["<b>x</b>", "$a_b$", "=1+1", "基因", "tab\there"]
LAPTOP, PHONE = {"width": 1000, "height": 1500}, {"width": 375, "height": 800}
A4 = {"width": 688, "height": 1000}  # pixels between the printed page's margins
SMALLEST_LETTERS = 11  # pixels
# A private JupyterLab that looks for no news, updates or extensions.
LAB_OPTIONS = [
    "--no-browser",
    "--ip=127.0.0.1",
    "--port=0",
    "--allow-root",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


def simulated(n_genes: int, sizes: list[int]) -> tuple[gl.Network, gl.Expression]:
    """A result with 21-character names, whose regulators have regulons of these `sizes`, and its data."""
    rng, shape = np.random.default_rng(0), (len(sizes), n_genes)
    genes = [f"ENSMUSG{number:011}.{number % 89 + 10}" for number in rng.permutation(10 * n_genes)[:n_genes]]
    genes[3 : 3 + len(ODD_NAMES)] = ODD_NAMES
    called, sign = np.zeros(shape, bool), rng.choice([1, 1, -1, 0], shape)
    for row, size in enumerate(sizes):
        called[row, rng.choice(np.delete(np.arange(n_genes), row), size, replace=False)] = True
    times = np.arange(10.0)
    pulses = np.exp(-((times[:, None] - rng.uniform(2, 9, len(sizes))) ** 2) / 3)
    levels = 8 + pulses @ (called * sign) + rng.normal(0, 0.1, (2, len(times), n_genes))
    data = gl.Expression.from_arrays(levels, [times, times], genes, time_unit="h")
    weight = (rng.random(shape, np.float32) + called) / 2
    layers = {"lag": rng.integers(-1, 3, shape), "is_called": called, "in_prior": rng.random(shape) < 0.7}
    net = gl.Network(genes[: len(sizes)], genes, weight, sign, step=1.0, time_unit="h", **layers)
    net.probability, net.provenance = weight, {"method": "dynbayes", "options": {"fdr": 0.2}}
    net.tables = activity_tables(
        gl.activity(data, net.called().query("in_prior")[["regulator", "target", "sign"]])
    )
    names = {
        "score": "activity",
        "series": "activity_series",
        "fdr": "activity_fdr",
        "targets": "listed_targets",
    }
    net.tables["regulators"] = net.tables["activity"].drop_duplicates("regulator").rename(columns=names)
    return net, data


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
        environment = os.environ | private | {"JUPYTER_TOKEN": token, "GRNLIT_QUIET": ""}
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


# ---- Steps for the viewer, which must hold in the explorer and in the report alike


def column(panel: Locator, table: str, number: int = 1) -> list[str]:
    return panel.locator(f"table[aria-label='{table}'] td:nth-child({number})").all_text_contents()


def find(panel: Locator, gene: str) -> None:
    panel.get_by_label("Find a gene").fill(gene)
    expect(panel.locator("h3").filter(has_text="Targets of")).to_contain_text(gene)


def go_home(panel: Locator) -> None:
    panel.get_by_role("button", name="All regulators").click()
    expect(panel.locator(".picture .textpoint").first).to_be_attached()
    expect(panel.get_by_text("Targets of")).to_have_count(0)


def names_drawn(panel: Locator) -> list[str]:
    """The names in the picture, which must be large enough and must not cover each other."""
    expect(panel.locator(".picture .textpoint text").first).to_be_attached()
    read = "all => all.map(t => [t.textContent, parseFloat(t.style.fontSize), t.getBoundingClientRect().toJSON()])"
    labels = panel.locator(".picture .textpoint text").evaluate_all(read)
    for number, (name, size, box) in enumerate(labels):
        assert size >= SMALLEST_LETTERS, name
        for other, _, before in labels[:number]:
            beside = box["left"] >= before["right"] or before["left"] >= box["right"]
            assert beside or abs(box["y"] - before["y"]) >= SMALLEST_LETTERS, (name, other)
    return [name for name, _, _ in labels]


def require_whole(panel: Locator) -> None:
    assert panel.evaluate("element => element.scrollWidth <= element.clientWidth + 1"), (
        "it is cut off at the side"
    )


def regulators(panel: Locator, net: gl.Network) -> None:
    table = net.regulator_table()
    expect(panel).to_contain_text(f"All {len(net.called())} called edges")
    assert column(panel, "Regulators", 2) == list(map(str, table["called_targets"]))
    assert column(panel, "Regulators")[:5] == table["regulator"].head(5).tolist()
    assert table["regulator"][0] in names_drawn(panel)
    expect(panel.locator(".picture .js-line")).to_have_count(len(net.called()))
    panel.get_by_role("button", name="repressed").click()
    assert column(panel, "Regulators", 8) == list(map(str, sorted(table["repressed"], reverse=True)))
    require_whole(panel)


def zoom_hover_click(panel: Locator, net: gl.Network) -> None:
    hub, before = net.regulator_table()["regulator"][0], len(names_drawn(panel))
    panel.get_by_role("button", name="Zoom in").click()
    expect(panel.locator(".picture .textpoint text")).not_to_have_count(before)
    panel.get_by_role("button", name="Reset axes").click()
    expect(panel.locator(".picture .textpoint text")).to_have_count(before)
    dot = panel.locator(".picture .trace").last.locator(".point").first
    dot.hover(force=True)
    expect(panel.locator(".hovertext")).to_have_text(hub)
    dot.click(force=True)
    expect(panel).to_contain_text(f"Targets of {hub}")


def every_gene(panel: Locator, net: gl.Network) -> None:
    called = net.called()
    lonely = next(gene for gene in net.targets if gene not in {*called["regulator"], *called["target"]})
    for gene in [lonely, *ODD_NAMES[:4], called["target"].mode()[0], *net.regulators[2::-1]]:
        find(panel, gene)
        sources, sinks = (
            called["regulator"][called["target"] == gene],
            called["target"][called["regulator"] == gene],
        )
        assert (column(panel, "Regulators"), column(panel, "Targets")) == (list(sources), list(sinks)), gene
        expect(panel).to_contain_text(f"Targets of {gene}: {len(sinks)} called")
        if len(sinks):
            assert names_drawn(panel) == [gene, *sources, *sinks[:45]], gene
        expect(panel.locator("b, mjx-container")).to_have_count(0)
    expect(panel).to_contain_text(f"{len(sources) + 45} of {len(sources) + len(sinks)} edges drawn")
    require_whole(panel)


def not_found(panel: Locator, _: gl.Network) -> None:
    panel.get_by_label("Find a gene").fill("no such gene")
    expect(panel).to_contain_text("No gene here matches")
    expect(panel.locator("table[aria-label], .picture, .figures img")).to_have_count(0)


def weaker_edges(panel: Locator, net: gl.Network) -> None:
    find(panel, gene := net.regulators[2])
    panel.get_by_role("slider").fill("2")
    expect(panel).to_contain_text("called, and 2 not called")
    targets = net.edges().query("regulator == @gene")
    assert column(panel, "Targets") == list(targets["target"][: targets["called"].sum() + 2]), gene


VIEWER_STEPS = [regulators, zoom_hover_click, every_gene, not_found, weaker_edges]

# ---- The explorer alone


def open_explorer(panel: Locator, address: str) -> None:
    page = panel.page
    page.goto(address)
    page.get_by_text("| Idle").wait_for(state="attached")
    page.locator(".jp-CodeCell .cm-content").click()
    page.keyboard.press("Control+Enter")
    expect(panel.locator(".figures img")).to_have_count(1)  # the activities
    expect(panel.get_by_role("button", name="Predict")).to_have_count(0)


def evidence(panel: Locator, net: gl.Network) -> None:
    panel.locator("table[aria-label=Targets] td:nth-child(2)").nth(1).click()
    expect(panel.locator(".figures h3")).to_have_text(f"{net.regulators[2]} → {column(panel, 'Targets')[1]}")
    expect(panel.locator(".figures img")).to_have_count(3)
    for control in [
        panel.get_by_text("Save figure").first,
        panel.get_by_role("button", name="Download plot"),
    ]:
        with panel.page.expect_download() as download:
            control.click()
        assert "<svg" in download.value.path().read_text(encoding="utf-8")


def export(panel: Locator, folder: Path) -> None:
    panel.get_by_label("File").fill("shown.tsv")
    panel.get_by_role("button", name="Save", exact=True).dblclick()
    expect(panel).to_contain_text("Saved")
    saved = pd.read_csv(folder / "shown.tsv", sep="\t")
    assert set(column(panel, "Targets")) <= set(saved["target"]) and (~saved["called"]).sum() == 4
    go_home(panel)  # by now the second click has been answered too
    expect(panel).to_contain_text("Saved")


def saved_notebook(panel: Locator, folder: Path) -> None:
    """Of all widgets, only the explorer is stored: a closed progress bar would show as an error."""
    with panel.page.expect_response(
        lambda response: response.request.method == "PUT" and "contents" in response.url
    ):
        panel.page.keyboard.press("Control+s")
    assert (folder / "explore.ipynb").read_text(encoding="utf-8").count("widget-view") == 1


# ---- The report alone


def open_report(page: Page, result: object, data: gl.Expression, path: Path) -> Locator:
    gl.write_report(result, data, path)
    assert path.stat().st_size < 10**7
    page.goto(path.as_uri())
    expect(page.get_by_label("Find a gene")).to_be_visible()
    assert page.evaluate("[...document.images].every(image => image.naturalWidth)")
    return page.locator("#viewer")


def phone(panel: Locator, net: gl.Network) -> None:
    panel.page.set_viewport_size(PHONE)
    find(panel, net.regulators[1])
    assert net.regulators[1] in names_drawn(panel)
    require_whole(panel.page.locator("html"))


def paper(panel: Locator, net: gl.Network) -> None:
    panel.page.emulate_media(media="print")
    panel.page.set_viewport_size(A4)
    require_whole(panel.page.locator("html"))
    rows = panel.page.locator("h2:text-is('Edges') ~ .table").first.locator("tbody tr")
    listed = rows.evaluate_all(
        "all => all.map(row => [...row.cells].slice(0, 2).map(cell => cell.textContent))"
    )
    assert listed == net.called()[["regulator", "target"]].to_numpy().tolist()


def nothing_called(page: Page, net: gl.Network, data: gl.Expression, path: Path) -> None:
    panel = open_report(page, replace(net, is_called=np.zeros_like(net.is_called), tables={}), data, path)
    expect(panel).to_contain_text("No regulator stands out")
    assert column(panel, "Regulators") == sorted(net.regulators)
    expect(panel.locator(".picture")).to_have_count(0)


def activity_alone(page: Page, net: gl.Network, data: gl.Expression, path: Path) -> None:
    panel = open_report(page, gl.Activity.from_network(net), data, path)
    panel.get_by_label("Find a gene").fill(net.regulators[1])
    assert set(column(panel, "Regulator")) == {net.regulators[1]}


def genome(page: Page, _: gl.Network, __: gl.Expression, path: Path) -> None:
    net, data = simulated(20_000, [3000 // rank + 100 for rank in range(1, 301)])
    panel, called = open_report(page, net, data, path), net.called()
    expect(panel).to_contain_text(f"150 of {len(called):,} called edges")
    find(panel, gene := net.regulators[1])
    expect(panel).to_contain_text("300 of 1,600 rows")
    panel.get_by_role("button", name="Show more").click()
    assert column(panel, "Targets") == list(called["target"][called["regulator"] == gene])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="keep a picture of each step here")
    keep = parser.parse_args().screenshots
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if chromium is None:
        sys.exit("This test needs chromium on PATH.")
    expect.set_options(timeout=120_000)
    net, data = simulated(500, [50, 31, 10, *[4] * 9, *[1] * 8, *[0] * 10])

    with (
        tempfile.TemporaryDirectory() as name,
        jupyterlab(folder := Path(name)) as address,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=chromium, args=CHROMIUM_OPTIONS)
        page, passed, faults = browser.new_page(viewport=LAPTOP), [], []

        def take(where: str, step: Callable[..., None], *arguments: object) -> None:
            try:
                step(*arguments)
                assert not faults, faults
            finally:
                page.screenshot(path=(keep or folder) / f"{where}_{step.__name__}.png")
            passed.append(step)
            print(f"ok     {where}: {step.__name__}", flush=True)

        (folder / "result.pickle").write_bytes(pickle.dumps((net, data)))
        panel = page.locator(".jp-OutputArea-output").last
        take("explorer", open_explorer, panel, address)
        for step in [*VIEWER_STEPS, evidence]:
            take("explorer", step, panel, net)
        for step in [export, saved_notebook]:
            take("explorer", step, panel, folder)

        page = browser.new_page(viewport=LAPTOP, offline=True)
        page.on("pageerror", faults.append)
        for step in [nothing_called, activity_alone, genome]:
            take("report", step, page, net, data, folder / f"{step.__name__}.html")
        panel = open_report(page, net, data, folder / "report.html")
        for step in [*VIEWER_STEPS, phone, paper]:
            take("report", step, panel, net)
        page.pdf(path=(keep or folder) / "report.pdf", prefer_css_page_size=True)
        print(f"{len(passed)} passed, 0 failed")


if __name__ == "__main__":
    main()
