// Steps through a replay. film.h describes the packed frames.
"use strict";

/**
 * @typedef {object} Film
 * @property {number} stepsPerSecond 0 for a game of turns
 * @property {boolean} isTable the board has no spots: it is a table with seats round it
 * @property {number} columns of the table
 * @property {number} start the step to open on
 * @property {Record<string, string>} rules the text of each rule id
 * @property {string[]} strings
 * @property {number[][]} frames
 */

/**
 * @typedef {object} Mark
 * @property {number} shape
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} team
 * @property {boolean} faint
 * @property {string} label
 * @property {string} title
 */

/** @typedef {{team: number, faint: boolean, cells: string[]}} Row */
/** @typedef {{caption: string, marks: Mark[], rows: Row[]}} Frame */

const Shape = {
  fill: 0, box: 1, disc: 2, triangle: 3, diamond: 4, burst: 5, text: 6, arrow: 7, dashedArrow: 8,
};
const CELLS_PER_MARK = 9;
const TEAM_COLOURS = 8;
const TURNS_PER_SECOND = 0.6;
const ARROW_HEAD = 13;
const ZOOM = 2.5;
const NAME_SIZE = 11.5; // px on the screen, however large the board is
const NAME_DROP = 17; // from a spot's centre to the top of its name, on the board
const ADDRESS_PAUSE = 350; // ms: browsers limit how often the address may change
const PAUSE_ICON = "M2 1h3v10H2zM7 1h3v10H7z";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

// Frames.

/** @type {Film} */
const film = JSON.parse(byId("film").textContent || "");

/** @param {number[][]} packed */
function unpack(packed) {
  let before = new Int32Array(0);
  return packed.map(([length, ...changes]) => {
    const cells = new Int32Array(length);
    cells.set(before.subarray(0, length));
    for (let i = 0, at = -1; i < changes.length; i += 2) {
      at += changes[i] + 1;
      cells[at] += changes[i + 1];
    }
    before = cells;
    return cells;
  });
}

/**
 * @param {Int32Array} cells
 * @returns {Frame}
 */
function readFrame(cells) {
  /** @type {Frame} */
  const frame = { caption: film.strings[cells[0]], marks: [], rows: [] };
  let at = 2;
  for (; frame.marks.length < cells[1]; at += CELLS_PER_MARK) {
    const [shape, x, y, width, height, team, faint, label, title] = cells.subarray(at);
    frame.marks.push({
      shape, x, y, width, height, team,
      faint: faint > 0, label: film.strings[label], title: film.strings[title],
    });
  }
  for (; at < cells.length; at += 2 + film.columns) {
    const [team, faint, ...texts] = cells.subarray(at, at + 2 + film.columns);
    frame.rows.push({ team, faint: faint > 0, cells: texts.map((text) => film.strings[text]) });
  }
  return frame;
}

const packedFrames = unpack(film.frames);
const lastStep = packedFrames.length - 1;

// Drawing. Text reaches the page through textContent alone.

/** The colour of each team that appears. One beyond the palette borrows an absent team's. */
function teamColours() {
  /** @type {Set<number>} */
  const teams = new Set();
  for (const { marks, rows } of packedFrames.map(readFrame)) {
    for (const { team } of [...marks, ...rows]) if (team >= 0) teams.add(team);
  }
  const spare = [...Array(TEAM_COLOURS).keys()].filter((colour) => !teams.has(colour));
  return new Map([...teams].map((team) => [team, team < TEAM_COLOURS ? team : spare.shift()]));
}

const colours = teamColours();

/** @param {{team: number, faint: boolean}} thing */
function classesOf({ team, faint }) {
  const colour = colours.get(team);
  return (colour === undefined ? "no-team" : `team${colour}`) + (faint ? " faint" : "");
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function svg(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = text;
  return element;
}

/**
 * An arrow bows a little to its right, so that two between the same places both show. Round a
 * table it also bows towards the middle, clear of the seats between its ends.
 * @param {Mark} mark
 * @param {boolean} bows
 */
function arrowParts({ shape, x, y, width, height }, bows) {
  const [side, inward] = bows ? [0.06, film.isTable ? 0.4 : 0] : [0, 0];
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const pull = inward * Math.min(1, Math.hypot(width, height) / (whole.width / 3));
  const viaX = middleX - side * height + pull * (whole.width / 2 - middleX);
  const viaY = middleY + side * width + pull * (whole.height / 2 - middleY);
  const [lastX, lastY] = [x + width - viaX, y + height - viaY];
  const head = Math.min(1, ARROW_HEAD / (Math.hypot(lastX, lastY) || 1));
  const [alongX, alongY] = [lastX * head, lastY * head];
  const [baseX, baseY] = [x + width - alongX, y + height - alongY];
  const points = [
    x + width, y + height,
    baseX - alongY / 2, baseY + alongX / 2,
    baseX + alongY / 2, baseY - alongX / 2,
  ];
  const shaft = shape === Shape.dashedArrow ? "shaft dashed" : "shaft";
  return [
    svg("path", { class: shaft, d: `M${x} ${y}Q${viaX} ${viaY} ${baseX} ${baseY}` }),
    svg("polygon", { class: "head", points: points.join(" ") }),
  ];
}

/** @param {Mark} mark */
function burstOf({ x, y, width, height }) {
  const points = [...Array(20).keys()].flatMap((i) => {
    const [angle, reach] = [(i * Math.PI) / 10, i % 2 ? 0.32 : 0.5];
    return [x + Math.sin(angle) * width * reach, y + Math.cos(angle) * height * reach];
  });
  return svg("polygon", { class: "burst", points: points.join(" ") });
}

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d"));
ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;

/**
 * A text's width in ems, at the boldest that the board uses.
 * @param {string} text
 */
function emsOf(text) {
  return ruler.measureText(text).width / 100;
}

/** @param {Mark} mark */
function wordsOf({ x, y, width, height, label }) {
  const size = width ? Math.min(height, (Math.abs(width) - 4) / emsOf(label)) : height;
  const anchor = width > 0 ? "start" : width < 0 ? "end" : "middle";
  return svg("text", { class: `words ${anchor}`, x, y, "font-size": size }, label);
}

/** @param {Mark} mark */
function bodyOf({ shape, x, y, width, height }) {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  if (shape === Shape.box) return svg("rect", { class: "body", x: left, y: top, width, height });
  if (shape === Shape.disc) {
    return svg("ellipse", { class: "body", cx: x, cy: y, rx: width / 2, ry: height / 2 });
  }
  const points = shape === Shape.triangle
    ? [x, top, right, bottom, left, bottom]
    : [x, top, right, y, x, bottom, left, y];
  return svg("polygon", { class: "body", points: points.join(" ") });
}

/** @param {Mark} mark */
function bodyParts(mark) {
  if (mark.shape === Shape.burst) return [burstOf(mark)];
  if (mark.shape === Shape.text) return [wordsOf(mark)];
  if (!mark.label) return [bodyOf(mark)];
  const pointed = mark.shape === Shape.triangle || mark.shape === Shape.diamond;
  const fit = Math.min(mark.height, (1.7 * mark.width) / Math.max([...mark.label].length, 1.7));
  const y = mark.y + (mark.shape === Shape.triangle ? mark.height / 6 : 0);
  const size = fit * (pointed ? 0.55 : 0.75);
  return [bodyOf(mark), svg("text", { x: mark.x, y, "font-size": size }, mark.label)];
}

/**
 * @param {Mark} mark
 * @param {boolean} bows
 */
function markElement(mark, bows) {
  const group = svg("g", { class: `mark ${classesOf(mark)}` });
  if (mark.title) group.append(svg("title", {}, mark.title));
  group.append(...(mark.shape >= Shape.arrow ? arrowParts(mark, bows) : bodyParts(mark)));
  return group;
}

const spots = all("[data-spot]");

/** @type {HTMLElement[]} */
let filledSpots = [];

/** @param {Mark[]} fills */
function fillSpots(fills) {
  for (const spot of filledSpots) spot.removeAttribute("style");
  filledSpots = fills.map(({ x, team, faint }) => {
    const colour = colours.get(team) === undefined ? "--muted" : `--team${colours.get(team)}`;
    spots[x].style.setProperty("--team", `var(${colour})`);
    spots[x].style.setProperty("--tint", faint ? "18%" : "38%");
    return spots[x];
  });
}

const headings = all("th").map((heading) => heading.textContent || "");

/**
 * On a phone the cells wrap, and each shows its own heading.
 * @param {Row} row
 */
function rowElement(row) {
  const line = document.createElement("tr");
  line.className = classesOf(row);
  row.cells.forEach((text, column) => {
    const cell = line.insertCell();
    cell.textContent = text;
    cell.dataset.heading = headings[column];
  });
  return line;
}

/** @param {Frame} frame */
function drawFrame({ caption, marks, rows }) {
  byId("caption").textContent = caption;
  fillSpots(marks.filter((mark) => mark.shape === Shape.fill));
  const figures = marks.filter((mark) => mark.shape !== Shape.fill);
  byId("marks").replaceChildren(...figures.map((mark) => markElement(mark, !film.stepsPerSecond)));
  if (byId("rows")) byId("rows").replaceChildren(...rows.map(rowElement));
}

function drawKey() {
  all("#legend li").forEach((item, team) => {
    item.hidden = !colours.has(team);
    item.className = classesOf({ team, faint: false });
  });
  for (const item of all("#key [data-shape]")) {
    const { shape, team, faint, label = "" } = item.dataset;
    const place = Number(shape) >= Shape.arrow
      ? { x: 2, y: 12, width: 36, height: 0 } : { x: 12, y: 12, width: 20, height: 20 };
    const width = place.width + 4;
    const sample = svg("svg", {
      viewBox: `0 0 ${width} 24`, width: 0.75 * width, height: 18, "aria-hidden": "true",
    });
    sample.append(markElement({
      ...place, shape: Number(shape), team: Number(team), faint: faint === "1", label, title: "",
    }, false));
    item.prepend(sample);
  }
}

function nameWinners() {
  const { rows } = readFrame(packedFrames[lastStep]);
  for (const winners of all("#winners")) {
    const seats = (winners.dataset.seats || "").split(",");
    winners.textContent = seats.map((seat) => rows[Number(seat)].cells[0]).join(", ");
  }
}

// The board: looking closer, and names that stay readable at any size.

const board = /** @type {SVGSVGElement} */ (document.querySelector("svg.board"));
const whole = { width: board.viewBox.baseVal.width, height: board.viewBox.baseVal.height };

/**
 * The ways to write a name, as lines, the best first: whole, on two lines, or a word cut short.
 * @param {string} name
 */
function formsOf(name) {
  const [words, letters] = [name.split(" "), [...name]];
  const half = Math.ceil(words.length / 2);
  const halves = [words.slice(0, half).join(" "), words.slice(half).join(" ")];
  if (words.length > 1) return [[name], halves];
  const cuts = [7, 5, 3].filter((length) => length < letters.length - 1);
  return [[name], ...cuts.map((length) => [`${letters.slice(0, length).join("")}.`])];
}

/** Cities get the first choice of room, and seas the last. */
const names = all("#names .city").concat(all("#names .land"), all("#names .water")).map((label) => {
  const [x, y] = ["x", "y"].map((key) => Number(label.getAttribute(key)));
  return { label, x, top: y + NAME_DROP, forms: formsOf(label.textContent || "") };
});

/** Each name gets room for its shortest form first, and then the longest that clears the rest. */
function placeNames() {
  const size = NAME_SIZE / (/** @type {DOMMatrix} */ (board.getScreenCTM()).a || 1);
  const view = board.viewBox.baseVal;
  /** @type {{lines: string[], x: number, half: number, bottom: number}[]} */
  const shown = names.map(({ x }) => ({ lines: [], x, half: 0, bottom: 0 }));
  /** @type {(index: number, lines: string[]) => boolean} */
  const tryForm = (index, lines) => {
    const { top } = names[index];
    const half = (Math.max(...lines.map(emsOf)) * size) / 2 + 1;
    const bottom = top + lines.length * size;
    const x = Math.max(view.x + half, Math.min(names[index].x, view.x + view.width - half));
    const isInView = Math.abs(x - names[index].x) < half && top > view.y + 0.2 * size &&
      bottom < view.y + view.height - 0.2 * size;
    const fits = isInView && !shown.some((other, i) => i !== index && other.bottom > top &&
      names[i].top < bottom && Math.abs(other.x - x) < other.half + half);
    if (fits) shown[index] = { lines, x, half, bottom };
    return fits;
  };
  names.forEach(({ forms }, index) => tryForm(index, forms[forms.length - 1]));
  names.forEach(({ forms }, index) => forms.some((lines) => tryForm(index, lines)));
  names.forEach(({ label, top }, index) => label.replaceChildren(...shown[index].lines.map(
    (line, row) => svg("tspan", { x: shown[index].x, y: top + (row + 0.8) * size }, line))));
  byId("names").style.fontSize = `${size}px`;
  board.classList.toggle("small", names.length > 0 && size > 1.5 * NAME_DROP);
}

/**
 * @param {boolean} zoomed
 * @param {{x: number, y: number}} centre
 */
function lookAt(zoomed, { x, y }) {
  const [width, height] = [whole.width, whole.height].map((side) => (zoomed ? side / ZOOM : side));
  const left = Math.max(0, Math.min(x - width / 2, whole.width - width));
  const top = Math.max(0, Math.min(y - height / 2, whole.height - height));
  board.classList.toggle("zoomed", zoomed);
  board.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
  byId("zoom").setAttribute("aria-pressed", `${zoomed}`);
  byId("zoom").textContent = zoomed ? "−" : "+";
  placeNames();
}

/** @param {MouseEvent} event */
function pointOnBoard(event) {
  const toBoard = /** @type {DOMMatrix} */ (board.getScreenCTM()).inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
}

/** A click looks closer at that place, a drag moves about, and another click shows the whole. */
function allowZoom() {
  const isZoomed = () => board.classList.contains("zoomed");
  let grip = { x: 0, y: 0 };
  let dragged = false;
  board.classList.add("zoomable");
  board.addEventListener("pointerdown", (event) => {
    grip = pointOnBoard(event);
    dragged = false;
  });
  board.addEventListener("pointermove", (event) => {
    if (!event.buttons || !isZoomed()) return;
    const [now, view] = [pointOnBoard(event), board.viewBox.baseVal];
    const [across, down] = [grip.x - now.x, grip.y - now.y];
    dragged = dragged || Math.hypot(across, down) > view.width / 50;
    if (!dragged) return;
    lookAt(true, { x: view.x + view.width / 2 + across, y: view.y + view.height / 2 + down });
  });
  board.addEventListener("click", (event) => dragged || lookAt(!isZoomed(), pointOnBoard(event)));
  byId("zoom").addEventListener(
    "click", () => lookAt(!isZoomed(), { x: whole.width / 2, y: whole.height / 2 }));
}

// The summary's moments, each marked on the slider too.

const moments = all("#summary [data-step]");

function markMoments() {
  for (const item of moments) {
    const step = Number(item.dataset.step);
    item.classList.add(classesOf({ team: Number(item.dataset.team), faint: false }));
    const tick = document.createElement("i");
    tick.className = item.className;
    tick.title = (item.textContent || "").trim();
    tick.style.left = `${(100 * step) / (lastStep || 1)}%`;
    tick.addEventListener("click", () => goTo(step));
    byId("ticks").append(tick);
  }
}

// The curve of chances, if there is one: a cursor follows the step, and a click goes there.

const odds = all("#odds").map((section) => ({
  plot: all("#odds .plot > svg")[0],
  cursor: svg("line", { class: "cursor", y2: "100%" }),
  first: Number(section.dataset.first),
  span: Number(section.dataset.last) - Number(section.dataset.first),
}));

function allowSeekingOnCurve() {
  for (const { plot, cursor, first, span } of odds) {
    plot.prepend(cursor);
    plot.addEventListener("click", (event) => {
      const left = plot.getBoundingClientRect().left;
      goTo(Math.round(first + (span * (event.clientX - left)) / plot.clientWidth));
    });
  }
}

/** @param {number} step */
function moveCursor(step) {
  for (const { cursor, first, span } of odds) {
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${(100 * (step - first)) / span}%`);
  }
}

// The story shows what has happened so far, with the latest step that told anything marked.

const lines = all("#story li").map((item) => ({ item, step: Number(item.dataset.step) }));
const eventSteps = [...new Set(lines.map((line) => line.step))];
let toldStep = NaN;

/** @param {number} step */
function eventAtOrBefore(step) {
  return eventSteps.reduce((found, at) => (at <= step ? at : found), -1);
}

/** @param {number} step */
function tellUpTo(step) {
  const latest = eventAtOrBefore(step);
  if (latest === toldStep) return;
  toldStep = latest;
  for (const line of lines) {
    line.item.hidden = line.step > latest;
    line.item.classList.toggle("now", line.step === latest);
  }
  scrollToLatest();
}

function scrollToLatest() {
  const first = all("#story .now").find((item) => item.offsetHeight > 0);
  if (first) byId("story").scrollTop = first.offsetTop;
}

// Controls.

let shownStep = 0;
let animation = 0;
const playIcon = all("#play path")[0];
const playPath = playIcon.getAttribute("d") || "";

/** @param {number} wanted */
function show(wanted) {
  shownStep = Math.max(0, Math.min(lastStep, Math.floor(wanted) || 0));
  drawFrame(readFrame(packedFrames[shownStep]));
  tellUpTo(shownStep);
  moveCursor(shownStep);
  byId("result").hidden = shownStep < lastStep;
  for (const item of moments) item.classList.toggle("later", Number(item.dataset.step) > shownStep);
  inputById("position").value = `${shownStep}`;
  byId("count").textContent = `${shownStep} / ${lastStep}`;
  for (const button of all("#first, #earlier, #back")) {
    button.setAttribute("aria-disabled", `${shownStep === 0}`);
  }
  for (const button of all("#next, #later, #last")) {
    button.setAttribute("aria-disabled", `${shownStep === lastStep}`);
  }
}

let addressTimer = 0;

/** Puts the step in the address: now, or as soon as that is allowed. */
function writeAddress() {
  if (addressTimer || location.hash === `#${shownStep}`) return;
  // A page inside another, as srcdoc, has no address of its own.
  if (location.protocol === "about:") return;
  history.replaceState(null, "", `${location.href.split("#")[0]}#${shownStep}`);
  addressTimer = window.setTimeout(() => {
    addressTimer = 0;
    writeAddress();
  }, ADDRESS_PAUSE);
}

/** @param {boolean} playing */
function markPlaying(playing) {
  playIcon.setAttribute("d", playing ? PAUSE_ICON : playPath);
  byId("play").setAttribute("aria-pressed", `${playing}`);
}

function pause() {
  cancelAnimationFrame(animation);
  animation = 0;
  markPlaying(false);
}

function play() {
  if (shownStep === lastStep) show(0);
  let place = shownStep;
  let then = performance.now();
  const advance = () => {
    // A hidden tab gets no frames; the cap keeps its return from skipping the game.
    const seconds = Math.min((performance.now() - then) / 1000, 0.25);
    then = performance.now();
    place += seconds * (film.stepsPerSecond || TURNS_PER_SECOND) * Number(inputById("speed").value);
    if (Math.floor(place) > shownStep) show(place);
    writeAddress();
    if (shownStep === lastStep) pause();
    else animation = requestAnimationFrame(advance);
  };
  animation = requestAnimationFrame(advance);
  markPlaying(true);
}

/** @param {number} step */
function goTo(step) {
  pause();
  show(step);
  writeAddress();
}

/** @type {Record<string, () => void>} */
const actions = {
  first: () => goTo(0),
  earlier: () => goTo(eventAtOrBefore(shownStep - 1)),
  back: () => goTo(shownStep - 1),
  play: () => (animation ? pause() : play()),
  next: () => goTo(shownStep + 1),
  later: () => goTo(eventSteps.find((at) => at > shownStep) || lastStep),
  last: () => goTo(lastStep),
};

/** @type {Record<string, string>} */
const keys = {
  Home: "first", ArrowUp: "earlier", ArrowLeft: "back", " ": "play",
  ArrowRight: "next", ArrowDown: "later", End: "last",
};

/**
 * Space plays and pauses whatever has the focus, so Enter is what works the other controls.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const action = keys[event.key];
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.key === "Enter" && target.id === "reasons") target.click();
  if (!action || !byId(action) || event.altKey || event.ctrlKey || event.metaKey) return;
  if (action !== "play" && target.matches("select")) return;
  event.preventDefault();
  if (action !== "play" || !event.repeat) actions[action]();
}

function followAddress() {
  pause();
  show(location.hash ? Number(location.hash.slice(1)) : film.start);
}

function start() {
  for (const button of all("nav button")) button.addEventListener("click", actions[button.id]);
  for (const id of all("#story code")) id.title = film.rules[id.textContent || ""] || "";
  const position = inputById("position");
  position.max = `${lastStep}`;
  position.addEventListener("input", () => goTo(Number(position.value)));
  byId("reasons").addEventListener("change", () => {
    byId("story").classList.toggle("no-reasons", !inputById("reasons").checked);
    scrollToLatest();
  });
  document.addEventListener("keydown", onKey);
  document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  window.addEventListener("hashchange", followAddress);
  for (const list of all("#summary, #odds ol")) {
    list.addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a");
      if (!link) return;
      event.preventDefault();
      goTo(Number(link.hash.slice(1)));
    });
  }
  allowSeekingOnCurve();
  drawKey();
  nameWinners();
  markMoments();
  if (byId("zoom")) allowZoom();
  new ResizeObserver(placeNames).observe(byId("view"));
  placeNames();
  followAddress();
}

start();
