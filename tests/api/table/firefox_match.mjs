// Plays a whole match in Firefox, over WebDriver BiDi, as a new visitor would.
// Arguments: the browser and the server. Prints what the last page shows, as JSON.

import puppeteer from "puppeteer-core";

const [executablePath, url] = process.argv.slice(2);
const byId = (id) => `[data-testid=${id}]`;
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
try {
  const [page] = await browser.pages();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(url);
  await page.locator("[name=name]").fill("Fox Trot");
  await page.keyboard.press("Enter");
  await page.locator("[value=globalliance]").click();
  await page.locator("form summary").click();
  await page.locator("[name=option-max_rounds]").fill("2");
  await page.locator(byId("create")).click();
  await page.waitForSelector(byId("pace"));
  await page.select(byId("pace"), "fast");

  let decisions = 0;
  const choice = `.prompt-body:not(.settling) ${byId("choice")}`;
  for (;;) {
    await page.waitForSelector(`${choice}, ${byId("score-sheet")}`);
    const asked = await page.$eval(byId("prompt"), ({ dataset }) => dataset.prompt);
    if (!asked) break;
    await page.click(choice);
    await page.waitForSelector(`${byId("prompt")}:not([data-prompt="${asked}"])`);
    decisions++;
  }
  await page.locator(byId("proof")).click();
  await page.waitForSelector(byId("signing-key"));
  const shown = await page.evaluate(() => ({
    id: location.hash.split("/").pop(),
    scores: [...document.querySelectorAll("[data-testid=score]")].map((each) => each.textContent),
    key: document.querySelector("[data-testid=signing-key]").textContent,
    squares: document.querySelectorAll(".bd-board [data-square]").length,
    boardWidth: document.querySelector(".bd-board").getBoundingClientRect().width,
  }));
  console.log(JSON.stringify({ ...shown, decisions, errors }));
} finally {
  await browser.close();
}
