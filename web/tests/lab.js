// The built lab in a real browser, worked as a designer would work it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import puppeteer from 'puppeteer-core';
import { BUILD } from './places.js';

export const ADDRESS = pathToFileURL(join(BUILD, 'web/lab.html')).href;
export const DESKTOP = { width: 1360, height: 860 };
export const PHONE = { width: 360, height: 740 };
/** Generous, as no test is about speed. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

const CHROMIUM_FLAGS = ['--disable-gpu', '--disable-quic', '--disable-component-update'];

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((each) => join(each, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH`);
  return found;
}

export function launch(name) {
  if (name === 'firefox')
    return puppeteer.launch({
      browser: 'firefox',
      executablePath: onPath('firefox-esr', 'firefox'),
      timeout: PATIENCE_MS,
    });
  return puppeteer.launch({
    executablePath: onPath('chromium', 'chromium-browser'),
    args: [...CHROMIUM_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    timeout: PATIENCE_MS,
  });
}

/** Runs in the page before the lab does. It keeps what is saved, and what tries to leave. */
function watch() {
  window.saved = [];
  window.refused = [];
  addEventListener('securitypolicyviolation', (event) => window.refused.push(event.blockedURI));
  const blobs = new Map();
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const address = addressOf(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    window.saved.push({ name: this.download, blob: blobs.get(this.href) });
  };
}

/** What axe finds, as lines. A frame's page is checked on its own. */
export async function faultsOfAccess(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
    return violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`,
    );
  });
}

export class Lab {
  faults = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
  }

  static async open(browser, size = DESKTOP) {
    const page = await browser.newPage();
    const lab = new Lab(page);
    page.on('pageerror', (error) => lab.faults.push(error.message));
    page.on('dialog', (dialog) => (lab.faults.push('a dialog'), dialog.dismiss()));
    await page.evaluateOnNewDocument(watch);
    await page.setViewport(size);
    await page.goto(ADDRESS);
    return lab;
  }

  /** Uncaught errors, dialogs, and whatever the page's policy kept from the network. */
  async takeFaults() {
    return [
      ...this.faults.splice(0),
      ...(await this.page.evaluate(() => window.refused.splice(0))),
    ];
  }

  async chord(held, key) {
    await this.page.keyboard.down(held);
    await this.page.keyboard.press(key);
    await this.page.keyboard.up(held);
  }

  /** The parts of the page that would have to be scrolled sideways. */
  overflowing() {
    return this.page.$$eval('html, header, footer, [role=tablist], [role=tabpanel]', (parts) =>
      parts
        .filter((part) => part.scrollWidth > part.clientWidth + 1)
        .map((part) => part.cloneNode().outerHTML),
    );
  }

  /** If it never holds, the error tells what the page was complaining of. */
  until(condition, ...given) {
    return this.page.waitForFunction(condition, { polling: 30 }, ...given).catch(async (cause) => {
      const said = await this.page.$$eval('#notice, #problems, .failure', (all) =>
        all.map((each) => each.textContent),
      );
      throw new Error(`waited in vain for ${given.join(' ')}; the page says: ${said.join(' ')}`, {
        cause,
      });
    });
  }

  /** By the DOM, so it cannot miss while the page is being redrawn. */
  async click(selector) {
    await this.until((css) => {
      const target = document.querySelector(css);
      if (!target || target.matches(':disabled')) return false;
      target.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
      return true;
    }, selector);
  }

  /** Gives a field or a list a value, as typing and leaving it does. */
  async fill(selector, value) {
    await this.until(
      (css, wanted) => {
        const field = document.querySelector(css);
        if (!field) return false;
        field.value = wanted;
        if (field.value !== wanted) return false;
        for (const kind of ['input', 'change'])
          field.dispatchEvent(new Event(kind, { bubbles: true }));
        return true;
      },
      selector,
      value,
    );
  }

  /** Opens files, given as name to text or bytes. */
  async openFiles(files) {
    const listed = Object.entries(files).map(([name, content]) => [
      name,
      Buffer.from(content).toString('latin1'),
    ]);
    await this.page.$eval(
      'input[type=file]',
      (picker, given) => {
        const chosen = new DataTransfer();
        for (const [name, bytes] of given)
          chosen.items.add(new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], name));
        picker.files = chosen.files;
        picker.dispatchEvent(new Event('change'));
      },
      listed,
    );
  }

  /** Opens an experiment, and waits for its first odds or its mistakes. */
  async load(text) {
    if ((await this.yaml()) !== text) await this.openFiles({ 'experiment.yaml': text });
    await this.yamlWhen((yaml) => yaml === text);
    await this.until(() => document.querySelector('.report:not(.stale), #problems .error'));
  }

  async save(selector) {
    await this.click(selector);
    return this.page.evaluate(() => window.saved.pop().blob.text());
  }

  yaml() {
    return this.save('#save');
  }

  async yamlWhen(fits) {
    for (const end = Date.now() + PATIENCE_MS; ;) {
      const yaml = await this.yaml();
      if (fits instanceof RegExp ? fits.test(yaml) : fits(yaml)) return yaml;
      if (Date.now() > end) throw new Error(`${fits} never held of:\n${yaml}`);
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  }

  /** Of the experiment in the editor, once all its games are played. */
  async summary() {
    await this.click('#tab-odds');
    return JSON.parse(await this.save('#save-json'));
  }

  /** The element's text, once it matches. What follows `.report` is sought in the report's own tree. */
  async textWhen(selector, pattern) {
    const found = await this.until(
      (css, source, flags) => {
        const [, inner] = /^\.report(.*)/.exec(css) ?? [];
        const root =
          inner === undefined
            ? document
            : document.querySelector('.report:not(.stale)')?.shadowRoot;
        const text = root?.querySelector(inner === undefined ? css : inner || 'div')?.textContent;
        return text !== undefined && new RegExp(source, `s${flags}`).test(text) && { text };
      },
      selector,
      pattern.source,
      pattern.flags,
    );
    return (await found.jsonValue()).text;
  }
}
