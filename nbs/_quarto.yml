# The documentation site; `make docs` builds it into _docs from the notebooks' stored outputs.
project:
  type: website
  output-dir: _docs
  render: ["*.ipynb"]

format:
  html:
    css: styles.css
    toc: true
    html-math-method: mathml # browsers set the equations themselves, even offline
    code-overflow: wrap
    grid: # room for the 110 columns of our code in a window of 1280 px
      sidebar-width: 240px
      body-width: 900px
      margin-width: 180px
      gutter-width: 1.2rem
    include-after-body:
      # Find pages with all the words of a query, in any order.
      text: <script>Fuse.config.useExtendedSearch = true</script>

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
      - section: Reference
        contents: "reference/*.ipynb"
      - section: Internals
        contents: "internals/*.ipynb"
      - section: Benchmarks
        contents: "benchmarks/*.ipynb"
      - section: Checks
        contents: "checks/*.ipynb"
