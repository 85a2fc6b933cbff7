// The built lab in a real browser, worked as a designer would work it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { BUILD } from './places.js';

export const ADDRESS = pathToFileURL(join(BUILD, 'web/lab.html')).href;
export const DESKTOP = { width: 1360, height: 860 };
export const PHONE = { width: 360, height: 740 };
/** Generous, as no test is about speed. */
const PATIENCE_MS = 120_000;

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

export class Lab {
  /** Uncaught errors, dialogs and requests: there should never be any. */
  faults = [];

  static async open(browser, size = DESKTOP) {
    const lab = new Lab();
    const page = (lab.page = await browser.newPage());
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => lab.faults.push(error.message));
    page.on('dialog', (dialog) => (lab.faults.push('a dialog'), dialog.dismiss()));
    page.on('request', (request) => /^http/.test(request.url()) && lab.faults.push(request.url()));
    await page.evaluateOnNewDocument(watch);
    await page.setViewport(size);
    await page.goto(ADDRESS);
    return lab;
  }

  until(condition, ...given) {
    return this.page.waitForFunction(condition, { polling: 30 }, ...given);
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
      [...Buffer.from(content)],
    ]);
    await this.page.$eval(
      'input[type=file]',
      (picker, given) => {
        const chosen = new DataTransfer();
        for (const [name, bytes] of given)
          chosen.items.add(new File([Uint8Array.from(bytes)], name));
        picker.files = chosen.files;
        picker.dispatchEvent(new Event('change'));
      },
      listed,
    );
  }

  /** Opens an experiment, and waits until it is the one in the editor. */
  async load(text) {
    await this.openFiles({ 'experiment.yaml': text });
    await this.yamlWhen((yaml) => yaml.trim() === text.trim());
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

  /** The element's text, shadow tree included, once it matches. */
  async textWhen(selector, pattern) {
    const found = await this.until(
      (css, source) => {
        const element = document.querySelector(css);
        const text = (element?.shadowRoot?.querySelector('div') ?? element)?.textContent;
        return text !== undefined && new RegExp(source, 's').test(text) && { text };
      },
      selector,
      pattern.source,
    );
    return (await found.jsonValue()).text;
  }
}
