import type { ScreenRoute } from '../../foundation/host/screen-route.ts';
import type * as screens from './cost-screens.tsx';

type Screens = typeof screens;

function route(path: string, screen: keyof Screens, permission: ScreenRoute['permission'] = 'see_margin'): ScreenRoute {
  return { path, permission, load: async () => ({ default: (await import('./cost-screens.tsx'))[screen] }) };
}

export const costsRoutes: ScreenRoute[] = [
  route('/:context/mc-cost-lookup/:ref', 'CostLookupScreen'),
  route('/:context/mc-hw-sku-costs/:id/:ref', 'HardwareCostsScreen'),
  route('/:context/mc-support-cases/:ref', 'SupportCasesScreen'),
  route('/:context/mc-markup/:ref', 'MarkupScreen'),
  route('/:context/mc-duration-depreciation/:ref', 'DepreciationScreen'),
  route('/:context/exchange-rates/:ref', 'ExchangeRatesScreen', 'manage_exchange_rates'),
];
