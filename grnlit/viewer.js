// The tables and the picture that the explorer and the report share. Python has chosen every edge and worded every
// cell (nbs/internals/90_views.ipynb); this file arranges them. Names reach the page only as text nodes.

const PAGE = 300; // rows of a table before "Show more"
const MOST_MATCHES = 12; // names offered for a search
const MOST_A_SIDE = 45; // neighbours whose names fit down one side of the picture
const FONT = { size: 11, family: "system-ui, sans-serif", color: "#222" };
const LINE = 14; // pixels for one name
const LOOKS = { activates: ["#0072B2", "arrow"], represses: ["#D55E00", "line-ew"], "": ["#777777", "arrow-open"] };
const KEY = "Blue arrows activate, orange bars repress, grey is of unknown sign; faint dashes are not called. " +
  "Drag to zoom, double-click to go back, point for details, and click a gene to open it.";

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}
const button = (text, onclick) => make("button", { onclick }, text);
const count = (number) => number.toLocaleString("en");
const part = (shown, all) => (shown < all ? `${count(shown)} of ${count(all)}` : count(all));
const records = ({ columns, rows }) => rows.map((row) => Object.fromEntries(columns.map((c, n) => [c.key, row[n]])));
const isFaint = (row) => row.called === "no" || row.called_targets === "0";

// ---- Tables

function compare(one, other, direction) {
  if (!one || !other) return !one - !other; // empty cells go last either way
  const difference = one.replaceAll(",", "") - other.replaceAll(",", "");
  return direction * (Number.isNaN(difference) ? one.localeCompare(other, "en", { numeric: true }) : difference);
}

function table(name, columns, rows, visit, pick) {
  const body = make("tbody"), rest = make("small");
  let limit = PAGE;
  const cell = (row, { key }) =>
    make("td", {}, key === "regulator" || key === "target" ? button(row[key], () => visit(row[key])) : row[key]);
  function line(row) {
    const cells = columns.map((column) => cell(row, column));
    const onclick = (event) => event.target.closest("button") || pick?.(row);
    const onkeydown = (event) => event.key === "Enter" && onclick(event);
    const chosen = pick && { row, onclick, onkeydown, tabIndex: 0 };
    return make("tr", { className: isFaint(row) ? "faint" : "", ...chosen }, ...cells);
  }
  function fill() {
    body.replaceChildren(...rows.slice(0, limit).map(line));
    const more = button("Show more", () => fill((limit *= 10)));
    rest.replaceChildren(...(rows.length > limit ? [`${part(limit, rows.length)} rows. `, more] : []));
  }
  function sort(key, head) {
    const direction = head.ariaSort === "descending" ? 1 : -1;
    for (const other of heads) other.ariaSort = null;
    head.ariaSort = direction > 0 ? "ascending" : "descending";
    rows = [...rows].sort((one, other) => compare(one[key], other[key], direction));
    fill();
  }
  const heads = columns.map((c, n) => make("th", { title: c.meaning }, button(c.label, () => sort(c.key, heads[n]))));
  fill();
  const grid = make("table", { ariaLabel: name }, make("thead", {}, make("tr", {}, ...heads)), body);
  return make("div", {}, make("div", { className: "table scroll" }, grid), rest);
}

function glossary(columns) {
  const entries = new Map(columns.map((column) => [column.label, column.meaning]));
  const terms = [...entries].flatMap(([label, meaning]) => [make("dt", {}, label), make("dd", {}, meaning)]);
  return make("details", {}, make("summary", {}, "What the columns mean"), make("dl", {}, ...terms));
}

// ---- The picture. A scene places nodes in pixels, and links pairs of them.

const ruler = Object.assign(make("canvas").getContext("2d"), { font: `${FONT.size}px ${FONT.family}` });
const widthOf = (name) => ruler.measureText(name).width;
const widest = (names) => Math.max(0, ...names.map(widthOf));
const asTyped = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`); // Plotly reads some HTML

function wholeScene(edges, places, width) {
  const height = Math.min(520, 160 + 8 * edges.length), margin = widest(places.map(([name]) => name)) * 0.6 + 6;
  const hubs = new Set(edges.map((edge) => edge.regulator));
  const nodes = places.map(([name, x, y]) => (
    { name, x: margin + x * (width - 2 * margin), y: 50 + y * (height - 64), side: "top center", isHub: hubs.has(name) }
  ));
  const named = new Map(nodes.map((node) => [node.name, node]));
  const links = edges.map((edge) => ({ edge, from: named.get(edge.regulator), to: named.get(edge.target) }));
  return { nodes, links, height, isCrowded: true };
}

// The gene is a bar down the middle, so that each edge has a line to itself.
function geneScene(gene, incoming, outgoing, width) {
  const height = 84 + LINE * Math.max(incoming.length, outgoing.length), half = widthOf(gene) * 0.6 + 6;
  const room = (edges, end) => (edges.length ? widest(edges.map((edge) => edge[end])) + 14 : half);
  const left = room(incoming, "regulator"), right = Math.min(width - room(outgoing, "target"), left + 300);
  const x = !incoming.length ? left : !outgoing.length ? right : (left + right) / 2;
  const centre = { name: gene, x: Math.min(Math.max(x, half), width - half), y: 52, side: "top center", isHub: true };
  const column = (edges, end, x, side) => edges.map((edge, n) => ({ edge, name: edge[end], x, y: 74 + LINE * n, side }));
  const regulators = column(incoming, "regulator", left, "middle left");
  const targets = column(outgoing, "target", right, "middle right");
  const links = [
    ...regulators.map((node) => ({ edge: node.edge, from: node, to: { x: centre.x, y: node.y } })),
    ...targets.map((node) => ({ edge: node.edge, from: { x: centre.x, y: node.y }, to: node })),
  ];
  const line = { color: "#F3C64F", width: 7 };
  const shapes = [{ type: "line", layer: "below", x0: centre.x, x1: centre.x, y0: centre.y, y1: height - 16, line }];
  return { nodes: [centre, ...regulators, ...targets], links, height, shapes };
}

// Letters keep their size, so a name that would cover an earlier one waits until the reader zooms in. A target's
// name also waits if it would cover a dot.
function fittingNames(nodes, across, down) {
  const written = [], half = (node) => widthOf(node.name) * (node.isHub ? 0.6 : 0.5);
  const near = (a, b, x, y, lift) => Math.abs(a.x - b.x) * across < x && Math.abs((a.y - b.y) * down - lift) < y;
  const hidesName = (node) => written.some((other) => near(node, other, half(node) + half(other) + 4, LINE + 3, 0));
  const hidesDot = (node) => nodes.some((other) => other !== node && near(node, other, half(node) + 4, 11, 12));
  for (const node of nodes) if (!hidesName(node) && (node.isHub || !hidesDot(node))) written.push(node);
  return nodes.map((node) => (written.includes(node) ? asTyped(node.name) : ""));
}

function traces({ nodes, links }, columns) {
  const heaviest = Math.max(...links.map(({ edge }) => +edge.weight.replaceAll(",", "")));
  const at = (points) => ({ x: points.map((point) => point.x), y: points.map((point) => point.y) });
  const middles = links.map(({ from, to }) => {
    const bend = links.some((other) => other.from === to && other.to === from) ? 0.1 : 0; // parts A→B from B→A
    return { x: (from.x + to.x) / 2 + bend * (to.y - from.y), y: (from.y + to.y) / 2 - bend * (to.x - from.x) };
  });
  const lines = links.map(({ edge, from, to }, n) => {
    const [color, symbol] = LOOKS[edge.sign ?? ""], width = 0.6 + (1.2 * edge.weight.replaceAll(",", "")) / heaviest;
    const marker = { color, symbol, size: [0, 0, 8], opacity: 1, angleref: "previous", standoff: 8, line: { color, width: 1.5 } };
    const line = { color, width, dash: isFaint(edge) ? "3px" : "solid" }, opacity = isFaint(edge) ? 0.4 : 1;
    return { ...at([from, middles[n], to]), mode: "lines+markers", hoverinfo: "skip", line, marker, opacity };
  });
  const facts = (edge) => columns.filter((c) => edge[c.key]).map((c) => asTyped(`${c.label}: ${edge[c.key]}`));
  const handles = {
    ...at(middles), mode: "markers", marker: { size: 3, color: "#777" },
    hoverinfo: "text", hovertext: links.map(({ edge }) => facts(edge).join("<br>")),
  };
  const names = nodes.map((node) => asTyped(node.name));
  const marker = {
    size: nodes.map((node) => (node.isHub ? 13 : 8)), color: nodes.map((node) => (node.isHub ? "#F3C64F" : "white")),
    line: { color: "#555", width: 1 }, opacity: 1,
  };
  const genes = {
    ...at(nodes), mode: "markers+text", marker, hoverinfo: "text", hovertext: names, text: names,
    textposition: nodes.map((node) => node.side),
    textfont: { shadow: "auto", weight: nodes.map((node) => (node.isHub ? 700 : 400)) },
  };
  return [...lines, handles, genes];
}

async function draw(plot, scene, columns, visit, pick) {
  const width = plot.clientWidth, { height, nodes, links, shapes } = scene;
  const data = traces(scene, columns), last = data.length - 1;
  const layout = {
    width, height, shapes, font: FONT, margin: { l: 0, r: 0, t: 0, b: 0 }, showlegend: false, hovermode: "closest",
    xaxis: { visible: false, range: [0, width] }, yaxis: { visible: false, range: [height, 0] },
    dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom", // a finger scrolls the page
  };
  const config = {
    displayModeBar: true, displaylogo: false, typesetMath: false, showTips: false, doubleClick: "reset",
    modeBarButtons: [["zoomIn2d", "zoomOut2d", "zoom2d", "pan2d", "resetScale2d", "toImage"]],
    toImageButtonOptions: { format: "svg", filename: "network" },
  };
  if (scene.isCrowded) data[last].text = fittingNames(nodes, 1, 1);
  await Plotly.newPlot(plot, data, layout, config);
  plot.on("plotly_click", ({ points: [{ curveNumber, pointNumber }] }) =>
    curveNumber === last ? visit(nodes[pointNumber].name) : pick?.(links[pointNumber].edge));
  plot.on("plotly_relayout", () => {
    const span = ({ range }) => Math.abs(range[1] - range[0]), { xaxis, yaxis } = plot.layout;
    const text = [fittingNames(nodes, width / span(xaxis), height / span(yaxis))];
    if (scene.isCrowded) Plotly.restyle(plot, { text }, last);
  });
}

// ---- The viewer. It calls `ask` with a gene ("" for the whole result, null for none) and a number of edges that are
// not called, and expects `show` to be called with that view. `pick`, if given, is told of a chosen edge.

function viewer(root, about, ask, pick) {
  const regulators = records(about.regulators), plot = make("div", { className: "picture" });
  const search = make("input", { type: "search", placeholder: "Find a gene", ariaLabel: "Find a gene", oninput: find });
  const slider = make("input", { type: "range", min: 0, max: about.most_extra, onchange: () => choose(current.gene) });
  const added = make("span"), adding = make("label", { className: "row" }, slider, added);
  const matches = make("div", { className: "row", role: "status" }), main = make("div");
  const choose = (gene) => ask(gene, +slider.value);
  let current, redraw;

  function visit(gene) {
    search.value = gene;
    matches.replaceChildren();
    choose(gene);
  }

  function find() {
    const typed = search.value.trim(), wanted = typed.toLowerCase(), lower = (gene) => gene.toLowerCase();
    if (!typed) return matches.replaceChildren(), choose("");
    const rank = (gene) => (gene !== typed) + (lower(gene) !== wanted) + !lower(gene).startsWith(wanted);
    const found = about.genes.filter((gene) => lower(gene).includes(wanted)).sort((a, b) => rank(a) - rank(b));
    const offered = found.length > 1 ? found.slice(0, MOST_MATCHES).map((gene) => button(gene, () => visit(gene))) : [];
    const words = found.length ? `${part(offered.length, found.length)} matches:` : `No gene here matches “${typed}”.`;
    matches.replaceChildren(...(found.length === 1 ? [] : [words, ...offered]));
    choose(found.length === 1 || (found.length && rank(found[0]) < 2) ? found[0] : null);
  }

  function whole({ edges, places, caption }) {
    const drawn = edges ? records(edges) : [];
    if (drawn.length) redraw = () => draw(plot, wholeScene(drawn, places, plot.clientWidth), edges.columns, visit, pick);
    return [
      make("small", {}, about.order),
      table("Regulators", about.regulators.columns, regulators, visit),
      glossary(about.regulators.columns),
      drawn.length && make("div", {}, plot, make("small", {}, `${caption} ${KEY} Zoom in for the names that do not fit.`)),
    ];
  }

  function side({ gene, extra, edges }, end, title) {
    const place = edges.columns.findIndex((column) => column.key === end);
    const all = records({ ...edges, rows: edges.rows.filter((row) => row[place] === gene) });
    const called = all.filter((edge) => edge.called === "yes");
    const others = all.filter((edge) => edge.called !== "yes").slice(0, extra), rows = [...called, ...others];
    const total = about.called?.[end][about.genes.indexOf(gene)];
    const words = !about.called ? `the ${others.length} strongest` :
      `${part(called.length, total)} called${others.length ? `, and ${others.length} not called` : ""}`;
    const columns = edges.columns.filter(({ key }) => key !== end && (key !== "called" || others.length));
    const heading = make("h3", {}, `${title} of ${gene}: ${words}`);
    return { rows, box: make("div", {}, heading, rows.length && table(title, columns, rows, visit, pick)) };
  }

  function neighbourhood(view) {
    const own = regulators.filter((row) => row.regulator === view.gene);
    const summary = own.length && table("Regulator", about.regulators.columns, own, visit);
    if (!view.edges) return [summary];
    const sides = [side(view, "target", "Regulators"), side(view, "regulator", "Targets")];
    const [incoming, outgoing] = sides.map(({ rows }) => rows.slice(0, MOST_A_SIDE));
    const drawn = incoming.length + outgoing.length, listed = sides[0].rows.length + sides[1].rows.length;
    const scene = () => geneScene(view.gene, incoming, outgoing, plot.clientWidth);
    if (drawn) redraw = () => draw(plot, scene(), view.edges.columns, visit, pick);
    const caption = make("small", {}, `${part(drawn, listed)} edges drawn, regulators on the left. ${KEY}`);
    const hint = drawn && pick && make("small", {}, "Choose a row to see its evidence.");
    const needed = widest(incoming.map((edge) => edge.regulator)) + widest(outgoing.map((edge) => edge.target)) + 140;
    const picture = drawn && make("div", { className: "pane", style: `flex: 1 1 ${needed}px` }, plot, caption);
    const tables = make("div", { className: "pane", style: `flex: ${drawn ? "0 1 min-content" : 1}` }, sides[0].box, sides[1].box, hint, glossary(view.edges.columns));
    return [summary, make("div", { className: "row top" }, tables, picture)];
  }

  function show(view) {
    [current, redraw, slider.value] = [view, null, view.extra];
    if (view.gene !== null && search.getRootNode().activeElement !== search) search.value = view.gene;
    added.textContent = `${about.called ? "Add edges that are not called" : "Strongest edges"}: ${view.extra}`;
    adding.hidden = !view.edges || view.is_fixed;
    const parts = view.gene === null ? [] : view.gene ? neighbourhood(view) : whole(view);
    main.replaceChildren(...parts.filter(Boolean));
    if (plot.clientWidth) redraw?.();
  }

  new ResizeObserver(() => plot.clientWidth && plot.clientWidth !== plot.layout?.width && redraw?.()).observe(plot);
  root.append(make("div", { className: "row" }, search, button("All regulators", () => visit("")), adding), matches, main);
  return show;
}
