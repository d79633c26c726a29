/**
 * One repeatable frame from the lab, as a PNG file. The first call loads the page; later calls change its URL in
 * place, so that they reuse the compiled shaders and the bakes.
 */
export async function still(page, parameters) {
  const entries = Object.entries({ still: 1, ...parameters });
  const query = `?${new URLSearchParams(entries.map(([name, value]) => [name, String(value)]))}`;
  if (page.url().includes('still=1')) {
    await page.evaluate((query) => {
      document.documentElement.removeAttribute('data-ready');
      history.replaceState(history.state, '', query);
      dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
    }, query);
  } else {
    await page.goto(`lab/${query}`);
  }
  await page.locator('html[data-ready]').waitFor({ state: 'attached' });
  return page.screenshot();
}
