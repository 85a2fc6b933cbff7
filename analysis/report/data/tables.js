// Makes every table sortable by any column, and sets those that are too wide for a phone as cards.
// The page can be read without it.
"use strict";

/**
 * Figures sort by size, ahead of cells that have none; words sort in the page's language.
 * @param {HTMLTableCellElement} a
 * @param {HTMLTableCellElement} b
 * @param {number} direction 1 or -1
 * @returns {number}
 */
function compareCells(a, b, direction) {
  const first = a.dataset.order;
  const second = b.dataset.order;
  if (first !== undefined && second !== undefined) {
    return direction * (Number(first) - Number(second));
  }
  if (first !== second) return first === undefined ? 1 : -1;
  const language = document.documentElement.lang;
  return direction * (a.textContent || "").localeCompare(b.textContent || "", language, {numeric: true});
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 * @returns {void}
 */
function sortBy(table, heading) {
  const before = heading.getAttribute("aria-sort");
  const rising = before ? before === "descending" : !heading.classList.contains("figure");
  table.querySelectorAll("th").forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", rising ? "ascending" : "descending");
  const body = table.tBodies[0];
  const column = heading.cellIndex;
  Array.from(body.rows)
    .sort((a, b) => compareCells(a.cells[column], b.cells[column], rising ? 1 : -1))
    .forEach((row) => body.append(row));
}

document.querySelectorAll("table").forEach((table) => {
  if (table.tBodies[0].rows.length < 2) return;
  table.querySelectorAll("th").forEach((heading) => {
    const button = document.createElement("button");
    button.append(...Array.from(heading.childNodes));
    heading.append(button);
    heading.addEventListener("click", () => sortBy(table, heading));
  });
});

/**
 * A card shows each cell after its column's heading. The style sheet has cards only on a phone.
 * @param {HTMLTableElement} table
 * @returns {void}
 */
function fit(table) {
  const frame = /** @type {HTMLElement} */ (table.parentElement);
  table.classList.remove("cards");
  if (frame.scrollWidth <= frame.clientWidth) return;
  const headings = Array.from(table.rows[0].cells, (cell) => cell.textContent || "");
  table.querySelectorAll("td").forEach((cell) => {
    cell.dataset.heading = headings[cell.cellIndex];
    cell.classList.toggle("blank", cell.textContent === "–");
  });
  table.classList.add("cards");
}

/** @returns {void} */
function fitAll() {
  document.querySelectorAll("table").forEach(fit);
}

// A phone also resizes the window as its address bar comes and goes.
let fittedWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== fittedWidth) fitAll();
  fittedWidth = innerWidth;
});
document.addEventListener("toggle", fitAll, true);
fitAll();
