import { FIRST_SCREENS, loadFirstScreen, MAX_SCRIPT_BYTES } from '../../support/first-screens.ts';
import { APP_URL, CRM_URL } from '../support/addresses.ts';
import { expect, test } from '../support/journey.ts';

for (const screen of FIRST_SCREENS) {
  test(`${screen.name} needs at most 300 kB of script, compressed and cached`, async ({ browser }) => {
    const { files, bytes, servedBadly } = await loadFirstScreen(browser, { app: APP_URL, crm: CRM_URL }, screen);
    expect(files).toBeGreaterThan(0);
    expect(servedBadly).toEqual([]);
    expect(bytes).toBeLessThanOrEqual(MAX_SCRIPT_BYTES);
  });
}
