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
    contents: # a chapter joins its part by the first digit of its number
      - index.ipynb
      - auto: "69_*.ipynb"
      - section: The problem
        contents: "0*.ipynb"
      - section: Learning with trees
        contents: "1*.ipynb"
      - section: GENIE3, dynGENIE3 and baselines
        contents: "2*.ipynb"
      - section: Evolving delayed networks
        contents: "3*.ipynb"
      - section: The Bayesian default
        contents: "4*.ipynb"
      - section: Reading and writing
        contents: "5*.ipynb"
      - section: Plots and tools
        contents: "6[0-8]*.ipynb"
      - section: Case studies
        contents: "7*.ipynb"
      - section: Speed and scale
        contents: "9*.ipynb"
