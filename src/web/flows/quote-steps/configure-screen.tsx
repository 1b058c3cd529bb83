import { lazy, type ReactNode, Suspense } from 'react';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';
import { LineEditor } from './line-editor.tsx';

const ChangeEditor = lazy(() => import('./change-editor.tsx'));

export default function ConfigureScreen(): ReactNode {
  return (
    <QuoteScreen step="INCOMPLETE">
      {(detail) =>
        detail.basis.change ? (
          <Suspense>
            <ChangeEditor detail={detail} change={detail.basis.change} />
          </Suspense>
        ) : (
          <LineEditor detail={detail} />
        )
      }
    </QuoteScreen>
  );
}
