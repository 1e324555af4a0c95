// The shipped crawler pages on a phone: the answer comes first, and what is folded can be reached.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, serve, shippedSite } from "./support.js";

const PHONE = { width: 390, height: 844 };

const [preview, browser] = await Promise.all([serve(shippedSite()), launchBrowser()]);
after(() => Promise.all([browser.close(), preview.stop()]));

async function open(path, options = {}) {
  const page = await browser.newPage({ viewport: PHONE, ...options });
  await page.goto(preview.url + path);
  return page;
}

test("the first rule that blocks starts within 1.25 screens, and the median page shows at most 700 words", async (t) => {
  const { crawlers } = await (await fetch(`${preview.url}api/v1/crawlers.json`)).json();
  const page = await open("");
  const measured = [];
  for (const { slug } of crawlers) {
    await page.goto(`${preview.url}crawlers/${slug}/`);
    const figures = await page.evaluate(() => {
      const rules = Array.from(document.querySelectorAll(".snippet")).filter((snippet) => snippet.checkVisibility());
      const rule = rules.find((snippet) => /Disallow: \/|403/.test(snippet.textContent));
      const words = document.body.innerText.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
      return { top: rule?.getBoundingClientRect().top ?? null, words: words.length };
    });
    measured.push({ slug, ...figures });
  }
  // A page with no rule at all counts against the target.
  const late = measured.filter(({ top }) => top === null || top > PHONE.height * 1.25);
  const median = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
  const words = median(measured.map(({ words }) => words));
  const top = median(measured.map(({ top }) => top ?? Infinity));
  t.diagnostic(`${measured.length} pages: median ${words} words, and the rule at ${Math.round(top)} px`);
  t.diagnostic(`late: ${late.map(({ slug, top }) => `${slug} (${top ?? "no rule"})`).join(", ")}`);
  assert.ok(measured.length >= 160);
  assert.ok(late.length <= measured.length * 0.05, `${late.length} pages are late`);
  assert.ok(words <= 700, `${words} words`);
});

test("a fold opens for its heading's anchor, with scripts or without", async () => {
  for (const javaScriptEnabled of [true, false]) {
    const page = await open("crawlers/googlebot/", { javaScriptEnabled });
    const heightOfFold = async () => (await page.locator("#controls + details").boundingBox()).height;
    const closed = await heightOfFold();
    await page.goto(`${preview.url}crawlers/google-extended/#controls`);
    assert.ok((await heightOfFold()) > closed + 200);
  }
});

test("a print shows every fold and keeps the cost meter", async () => {
  const page = await open("crawlers/googlebot/");
  await page.emulateMedia({ media: "print" });
  const printed = await page.evaluate(() => ({
    hidden: Array.from(document.querySelectorAll("pre")).filter((code) => !code.checkVisibility()).length,
    meter: getComputedStyle(document.querySelector(".cost"), "::before").printColorAdjust,
  }));
  assert.deepEqual(printed, { hidden: 0, meter: "exact" });
});

test("a phone has a list of contents, and no table hides a column", async () => {
  for (const path of ["guides/status-codes/", "guides/how-a-crawler-picks-its-group/", "operators/google/"]) {
    const page = await open(path);
    const cut = await page.$$eval(
      ".scroll",
      (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length,
    );
    assert.equal(cut, 0, path);
  }
  const page = await open("guides/status-codes/");
  await page.click(".contents summary");
  await page.click(".contents li:last-child a");
  assert.equal(await page.locator("h2:target").count(), 1);
});

test("without JavaScript, the lookup says so and leads to the whole list", async () => {
  const page = await open("", { javaScriptEnabled: false });
  assert.match(await page.locator("noscript p").innerText(), /needs JavaScript/);
  await page.fill("#q", '192.0.2.7 - - "GET / HTTP/1.1" 200 1 "-" "GPTBot/1.2"');
  await Promise.all([page.waitForURL(/crawlers/), page.keyboard.press("Enter")]);
  // The log line stays out of the address.
  assert.equal(page.url(), `${preview.url}crawlers/?`);
  assert.ok(await page.locator("#index tbody tr").last().isVisible());
});
