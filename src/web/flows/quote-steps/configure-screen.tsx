import type { ReactNode } from 'react';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';
import { LineEditor } from './line-editor.tsx';

export default function ConfigureScreen(): ReactNode {
  return <QuoteScreen step="INCOMPLETE">{(detail) => <LineEditor detail={detail} />}</QuoteScreen>;
}
