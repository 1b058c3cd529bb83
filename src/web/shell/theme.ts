import { proxy } from 'valtio';
import { readStored, writeStored } from './storage.ts';

const stored = readStored('localStorage', 'theme');

export const theme = proxy({ isDark: stored ? stored === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches });

export function toggleTheme(): void {
  theme.isDark = !theme.isDark;
  writeStored('localStorage', 'theme', theme.isDark ? 'dark' : 'light');
}
