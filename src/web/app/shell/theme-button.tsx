import { Button } from '@fluentui/react-components';
import { WeatherMoonRegular } from '@fluentui/react-icons/svg/weather-moon';
import { WeatherSunnyRegular } from '@fluentui/react-icons/svg/weather-sunny';
import type { ReactNode } from 'react';
import { useSnapshot } from 'valtio';
import { theme, toggleTheme } from '../../foundation/host/theme.ts';

export function ThemeButton({ className }: { className?: string }): ReactNode {
  const { isDark } = useSnapshot(theme);
  const label = `Switch to the ${isDark ? 'light' : 'dark'} theme`;
  return (
    <Button
      appearance="subtle"
      className={className}
      aria-label={label}
      title={label}
      icon={isDark ? <WeatherSunnyRegular /> : <WeatherMoonRegular />}
      onClick={toggleTheme}
    />
  );
}
