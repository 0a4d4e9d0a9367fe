import { FILES, studioWith } from "../studio/support.ts";
import { openPage } from "../support/browser.ts";

export async function openStudio(files = FILES, options = {}, browserOptions = {}) {
  return inBrowser(await studioWith(files, options), browserOptions);
}

export async function inBrowser(studio, browserOptions = {}) {
  const page = await openPage(studio.address, browserOptions);
  await page.locator(".cm-content").waitFor();
  return {
    ...studio,
    page,
    click: (name) => page.getByRole("button", { name, exact: true }).last().click(),
    see: (selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor(),
    async typeAtEnd(text) {
      await page.locator(".cm-content").focus();
      await page.keyboard.press("Control+End");
      await page.keyboard.insertText(text);
    },
  };
}

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  // On the editor, which would take a dropped file as text.
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
}
