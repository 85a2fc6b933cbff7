// Steps through a replay. film.h describes the packed frames.
"use strict";

/**
 * @typedef {object} Film
 * @property {number} stepsPerSecond 0 for a game of turns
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

const Shape = { fill: 0, box: 1, disc: 2, triangle: 3, diamond: 4, arrow: 5, dashedArrow: 6 };
const CELLS_PER_MARK = 9;
const TEAM_COLOURS = 8;
const TURNS_PER_SECOND = 0.6;
const ARROW_HEAD = 13;
const ZOOM = 2.5;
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

/** @param {Mark} mark */
function arrowParts({ shape, x, y, width, height }) {
  const length = Math.hypot(width, height) || 1;
  const head = Math.min(ARROW_HEAD, length);
  const [alongX, alongY] = [(width / length) * head, (height / length) * head];
  const [baseX, baseY] = [x + width - alongX, y + height - alongY];
  const points = [
    x + width, y + height,
    baseX - alongY / 2, baseY + alongX / 2,
    baseX + alongY / 2, baseY - alongX / 2,
  ];
  const shaft = shape === Shape.dashedArrow ? "shaft dashed" : "shaft";
  return [
    svg("line", { class: shaft, x1: x, y1: y, x2: baseX, y2: baseY }),
    svg("polygon", { class: "head", points: points.join(" ") }),
  ];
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
  if (!mark.label) return [bodyOf(mark)];
  const pointed = mark.shape === Shape.triangle || mark.shape === Shape.diamond;
  const fit = Math.min(mark.height, (1.7 * mark.width) / Math.max([...mark.label].length, 1.7));
  const y = mark.y + (mark.shape === Shape.triangle ? mark.height / 6 : 0);
  const size = fit * (pointed ? 0.55 : 0.75);
  return [bodyOf(mark), svg("text", { x: mark.x, y, "font-size": size }, mark.label)];
}

/** @param {Mark} mark */
function markElement(mark) {
  const group = svg("g", { class: `mark ${classesOf(mark)}` });
  if (mark.title) group.append(svg("title", {}, mark.title));
  group.append(...(mark.shape >= Shape.arrow ? arrowParts(mark) : bodyParts(mark)));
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
    spots[x].style.setProperty("--tint", faint ? "14%" : "28%");
    return spots[x];
  });
}

/** @param {Row} row */
function rowElement(row) {
  const line = document.createElement("tr");
  line.className = classesOf(row);
  for (const text of row.cells) line.insertCell().textContent = text;
  return line;
}

/** @param {Frame} frame */
function drawFrame({ caption, marks, rows }) {
  byId("caption").textContent = caption;
  fillSpots(marks.filter((mark) => mark.shape === Shape.fill));
  const figures = marks.filter((mark) => mark.shape !== Shape.fill);
  if (byId("marks")) byId("marks").replaceChildren(...figures.map(markElement));
  if (byId("rows")) byId("rows").replaceChildren(...rows.map(rowElement));
}

function colourLegend() {
  all("#legend li").forEach((item, team) => {
    item.hidden = !colours.has(team);
    item.className = classesOf({ team, faint: false });
  });
}

/**
 * A click on the board looks closer at that place, and another looks at the whole again.
 * @param {SVGSVGElement} board
 */
function allowZoom(board) {
  const { width, height } = board.viewBox.baseVal;
  board.addEventListener("click", (event) => {
    const toBoard = /** @type {DOMMatrix} */ (board.getScreenCTM()).inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    const part = board.classList.toggle("zoomed") ? 1 / ZOOM : 1;
    const left = Math.max(0, Math.min(x - (width * part) / 2, width * (1 - part)));
    const top = Math.max(0, Math.min(y - (height * part) / 2, height * (1 - part)));
    board.setAttribute("viewBox", `${left} ${top} ${width * part} ${height * part}`);
  });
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
  inputById("position").value = `${shownStep}`;
  byId("count").textContent = `${shownStep} / ${lastStep}`;
  for (const button of all("#first, #earlier, #back")) {
    button.setAttribute("aria-disabled", `${shownStep === 0}`);
  }
  for (const button of all("#next, #later, #last")) {
    button.setAttribute("aria-disabled", `${shownStep === lastStep}`);
  }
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

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = keys[event.key];
  if (!action || !byId(action) || event.altKey || event.ctrlKey || event.metaKey) return;
  const target = /** @type {Element} */ (event.target);
  const takesThisKey = event.key === " " ? "button, select, #reasons" : "select";
  if (target.matches(takesThisKey)) return;
  event.preventDefault();
  actions[action]();
}

function followAddress() {
  goTo(location.hash ? Number(location.hash.slice(1)) : film.start);
}

function start() {
  for (const button of all("button")) button.addEventListener("click", actions[button.id]);
  for (const id of all("#story code")) id.title = film.rules[id.textContent || ""] || "";
  const position = inputById("position");
  position.max = `${lastStep}`;
  position.addEventListener("input", () => goTo(Number(position.value)));
  byId("reasons").addEventListener("change", () => {
    byId("story").classList.toggle("no-reasons", !inputById("reasons").checked);
    scrollToLatest();
  });
  document.addEventListener("keydown", onKey);
  window.addEventListener("hashchange", followAddress);
  colourLegend();
  const board = document.querySelector("svg.board");
  if (board instanceof SVGSVGElement) allowZoom(board);
  followAddress();
}

start();
