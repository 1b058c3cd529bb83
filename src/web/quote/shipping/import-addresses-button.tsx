import { Button } from '@fluentui/react-components';
import { type ComponentProps, lazy, type ReactNode, Suspense, useState } from 'react';

const ImportAddressesDialog = lazy(() => import('./import-addresses-dialog.tsx'));

/** The table reader is loaded only once the button is pressed. */
export function ImportAddressesButton(props: Omit<ComponentProps<typeof ImportAddressesDialog>, 'onClose'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Import addresses</Button>
      <Suspense>{isOpen && <ImportAddressesDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
