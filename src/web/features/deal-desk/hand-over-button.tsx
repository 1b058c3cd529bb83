import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import HandOverDialog, { type HandOverProps } from './hand-over-dialog.tsx';

export default function HandOverButton(props: HandOverProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        Hand over
      </Button>
      {isOpen && <HandOverDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
