import type { ReactNode } from 'react';
import { QuoteScreen } from '../quotes/quote-screen.tsx';
import { Workbench } from './workbench.tsx';

export default function ConfigureScreen(): ReactNode {
  return <QuoteScreen step="INCOMPLETE">{(detail) => <Workbench detail={detail} />}</QuoteScreen>;
}
