# The documentation site; `make docs` builds it into _docs from the notebooks' stored outputs.
project:
  type: website
  output-dir: _docs
  render: ["*.ipynb", "!checks/"]

format:
  html:
    css: styles.css
    toc: true
    html-math-method: mathml # browsers set the equations themselves, even offline
    grid:
      sidebar-width: 290px
      body-width: 920px

website:
  title: grnlit
  page-navigation: true
  search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Guide
        contents: "guide/*.ipynb"
      - section: Course
        contents: "course/*.ipynb"
      - section: Studies
        contents: "studies/*.ipynb"
      - section: Internals
        contents: "internals/*.ipynb"
      - section: Benchmarks
        contents: "benchmarks/*.ipynb"
