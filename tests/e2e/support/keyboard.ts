import type { Locator } from '@playwright/test';
import { expect } from './journey.ts';

const MAX_STOPS = 80;

/** Presses Tab until the control has the focus. Nothing else moves it, so a trap or an unreachable control fails. */
export async function tabTo(control: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab') {
  await expect(control).toBeVisible();
  for (let stop = 0; stop < MAX_STOPS; stop++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
}

export async function activate(control: Locator, key?: 'Tab' | 'Shift+Tab') {
  await tabTo(control, key);
  await control.page().keyboard.press('Enter');
}

export async function typeInto(field: Locator, text: string) {
  await tabTo(field);
  await field.page().keyboard.type(text);
}
