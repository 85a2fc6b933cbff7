// Run inside a page by tests/browser.py.
/* exported layoutFaults */
"use strict";

/**
 * A label's box is taller than its letters, so its top and bottom may overlap a little.
 * @param {DOMRect} a
 * @param {DOMRect} b
 * @returns {boolean}
 */
function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 1 && down > 0.25 * Math.min(a.height, b.height);
}

/**
 * @param {SVGSVGElement} svg
 * @returns {string[]}
 */
function labelFaults(svg) {
  const clips = getComputedStyle(svg).overflow !== "visible";
  const frame = (clips ? svg : document.documentElement).getBoundingClientRect();
  const labels = Array.from(svg.querySelectorAll("text"))
    .map((text) => ({words: text.textContent, box: text.getBoundingClientRect()}))
    .filter(({box}) => box.width > 0);
  return labels.flatMap(({words, box}, index) => {
    const cut = box.left < frame.left - 1 || box.right > frame.right + 1 ||
      box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
    return labels.slice(index + 1)
      .filter((other) => overlap(box, other.box))
      .map((other) => `"${words}" overlaps "${other.words}"`)
      .concat(cut ? [`"${words}" is cut off`] : []);
  });
}

/** @returns {string[]} */
function layoutFaults() {
  const page = document.documentElement;
  const spill = page.scrollWidth - page.clientWidth;
  return Array.from(document.querySelectorAll("svg"))
    .filter((svg) => !svg.ownerSVGElement)
    .flatMap(labelFaults)
    .concat(spill > 0 ? [`the page is ${spill} px too wide`] : []);
}
