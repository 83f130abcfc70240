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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: settings.ini
      - name: Keep the downloaded data sets
        uses: actions/cache@v4
        with:
          path: ~/.cache/grnlit
          key: data-${{ hashFiles('grnlit/datasets/*.py') }}
      - run: bash .ci/run
      - run: make studies

  installs:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      matrix:
        route: [wheel, git]
        python: ["3.11", "3.13"]
        include:
          - { route: lowest, python: "3.11" }
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: .ci/installs ${{ matrix.route }}

  browser:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: make browser
