name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: settings.ini
      - name: Keep the downloaded data sets
        uses: actions/cache@v5
        with:
          path: ~/.cache/grnlit
          key: data-${{ hashFiles('grnlit/datasets/registry.tsv') }}
      - uses: quarto-dev/quarto-actions/setup@v2
      - run: bash .ci/run
      - run: make studies

  installs:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest]
        route: [wheel, git]
        python: ["3.11", "3.13"]
        include:
          - { os: ubuntu-latest, route: lowest, python: "3.11" }
          - { os: macos-latest, route: wheel, python: "3.13" }
          - { os: macos-15-intel, route: wheel, python: "3.13" }
          - { os: windows-latest, route: wheel, python: "3.13" }
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: .ci/installs ${{ matrix.route }} python
        shell: bash

  # The notebooks on what differs between systems: paths, atomic files, text, threads and compiled kernels.
  systems:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install --editable ".[dev]"
      - run: python .ci/notebooks.py test nbs/index.ipynb nbs/internals/0* nbs/internals/[67]* nbs/checks/exports.ipynb
        shell: bash

  browser:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: make browser
