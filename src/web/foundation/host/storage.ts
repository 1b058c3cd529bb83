// Inside a frame even naming `localStorage` may throw, so nothing touches it but this file.

type Area = 'localStorage' | 'sessionStorage';

export function readStored(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Null removes the entry. */
export function writeStored(area: Area, key: string, value: string | null): void {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, value);
  } catch {
    // The preference then lasts only as long as the page.
  }
}

/** The theme stays, since it belongs to the screen and says nothing about who used it. */
export function clearStorage(): void {
  const theme = readStored('localStorage', 'theme');
  try {
    localStorage.clear();
    sessionStorage.clear();
    writeStored('localStorage', 'theme', theme);
  } catch {
    // Where storage is refused, nothing was stored.
  }
}
