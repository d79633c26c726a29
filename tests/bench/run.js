import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { format } from 'prettier';
import ensureChromium from '../browsers.js';
import { Workshop } from '../package/consumer.js';
import { weighComponent, weighDemo } from '../package/weight.js';
import { serveStatic } from '../static-host.js';
import * as measure from './measure.js';
import { report, TARGET_SIZE } from './report.js';

const USAGE = 'Usage: npm run bench -- [--size 1440x900] [--write]';
const DOC = 'docs/performance.md';
const RESULTS = /(?<=<!-- results -->)[^]*(?=<!-- \/results -->)/;

function readOptions() {
  const size = { type: 'string', multiple: true, default: ['390x844', TARGET_SIZE, '2560x1440'] };
  try {
    const { values } = parseArgs({ options: { size, write: { type: 'boolean' } } });
    const viewports = values.size.map((text) => {
      const [, width, height] = text.match(/^([1-9]\d{2,3})[x×]([1-9]\d{2,3})$/i) ?? [];
      if (!width) throw new Error(`"${text}" is not a size: each side runs from 100 to 9999.`);
      return { width: Number(width), height: Number(height) };
    });
    return { viewports, write: values.write };
  } catch ({ message }) {
    console.error(`${message}\n${USAGE}`);
    process.exit(2);
  }
}

function announce(what) {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${what}`);
}

async function timeSizes(url, viewports) {
  announce('the copy and the three.js eye');
  const yardsticks = await measure.timeYardsticks(viewports);
  const runs = [];
  for (const [at, viewport] of viewports.entries()) {
    const size = `${viewport.width}x${viewport.height}`;
    announce(`the loader at ${size}`);
    runs.push({
      size,
      viewport,
      pixels: viewport.width * viewport.height,
      ...yardsticks[at],
      ...(await measure.timeLoader(url, viewport)),
      inputMs: await measure.timeInput(url, viewport),
    });
  }
  return runs;
}

async function timeInstalled(viewport) {
  const workshop = new Workshop();
  try {
    const shop = await serveStatic(`${await workshop.app('kit', await workshop.tarball())}/build`);
    return await measure.timePage(shop.url, viewport).finally(shop.close);
  } finally {
    workshop.clear();
  }
}

const { viewports, write } = readOptions();
ensureChromium();
const machine =
  `Measured on ${new Date().toISOString().slice(0, 10)} with Chromium ${await measure.browserVersion()} ` +
  `on SwiftShader, on ${availableParallelism()} cores of ${cpus()[0].model.trim()}, ` +
  `with a load average of ${loadavg()[0].toFixed(1)} at the start.`;
const demo = await serveStatic('build');
const runs = await timeSizes(demo.url, viewports);
const pagesRun = runs.find(({ size }) => size === TARGET_SIZE) ?? runs[0];

announce('script and allocation');
const script = await measure.timeScript(demo.url);
announce('the lab and the installed package');
const pages = {
  'The lab': await measure.timePage(`${demo.url}lab/`, pagesRun.viewport),
  'The package in a new SvelteKit app': await timeInstalled(pagesRun.viewport),
};
announce('downloads');
const { kb } = await measure.withPage({ width: 320, height: 256 }, (page) =>
  weighDemo(page, demo.url),
);
const weights = { ...(await weighComponent()), demo: kb };
demo.close();
announce('done');

const markdown = (text) => format(text, { parser: 'markdown' });
const results = report({ machine, runs, pagesRun, pages, script, weights });
console.log(await markdown(results));
if (write)
  writeFileSync(
    DOC,
    await markdown(readFileSync(DOC, 'utf8').replace(RESULTS, `\n\n${results}\n\n`)),
  );
