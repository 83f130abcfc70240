PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: demo test studies bench lab export lint sync docs browser

demo: $(READY)
	$(BIN)/grnlit simulate --out demo
	$(BIN)/grnlit infer demo/timeseries.tsv --out demo/edges.tsv
	$(BIN)/grnlit evaluate demo/edges.tsv demo/truth.tsv

# `make test ONLY=nbs/internals/02_network.ipynb` runs one notebook; SAVE=1 stores the outputs.
# `make bench TRIAL=1` runs the benchmarks on tiny data, to show that they work.
test studies bench: $(READY)
	@$(BIN)/python .ci/notebooks.py $@ $(if $(SAVE),--save) $(ONLY)

lab: $(READY)
	$(BIN)/jupyter lab nbs/index.ipynb

export: $(READY)
	find grnlit -name '*.py' ! -name __init__.py -delete
	$(BIN)/nbdev-export
	$(BIN)/nbdev-clean

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

sync: export
	@test -z "$$(git status --porcelain nbs grnlit)" || \
	    { git status --short nbs grnlit; echo "Run 'make export' and commit these files."; exit 1; }

# The reference is made afresh from the docstrings; all other pages show their stored outputs.
docs: $(READY)
	@command -v quarto >/dev/null || { echo "Install Quarto and put it on PATH (conda-forge has it)."; exit 1; }
	$(BIN)/python .ci/notebooks.py test --save nbs/reference/*.ipynb
	$(BIN)/nbdev-clean --fname nbs/reference
	$(BIN)/nbdev-docs
	$(BIN)/python .ci/site_check.py

# Needs chromium on PATH. SHOTS=folder keeps the screenshots.
browser: $(READY)
	$(BIN)/python .ci/browser.py $(if $(SHOTS),--screenshots $(SHOTS))

$(READY): settings.ini setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
