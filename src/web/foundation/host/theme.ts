import { proxy } from 'valtio';
import { readStored, writeStored } from './storage.ts';

const system = matchMedia('(prefers-color-scheme: dark)');
let chosen = readStored('localStorage', 'theme');

export const theme = proxy({ isDark: chosen ? chosen === 'dark' : system.matches });

system.addEventListener('change', ({ matches }) => {
  if (!chosen) theme.isDark = matches;
});

export function toggleTheme(): void {
  theme.isDark = !theme.isDark;
  chosen = theme.isDark ? 'dark' : 'light';
  writeStored('localStorage', 'theme', chosen);
}
