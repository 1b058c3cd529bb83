import { makeStyles, Popover, PopoverSurface, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useReturnFocus } from '../../foundation/controls/overlays/use-return-focus.ts';

const useStyles = makeStyles({
  button: {
    minHeight: '24px',
    padding: 0,
    border: 'none',
    backgroundColor: 'transparent',
    color: 'inherit',
    font: 'inherit',
    fontVariantNumeric: 'tabular-nums',
    whiteSpace: 'nowrap',
    cursor: 'pointer',
    ':hover': { color: tokens.colorBrandForeground1, textDecoration: 'underline' },
  },
  surface: { outlineStyle: 'none', minWidth: '360px', maxWidth: 'min(720px, calc(100vw - 16px))' },
});

interface PopoverProps {
  target: HTMLElement;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is rendered. */
export function WaterfallPopover({ target, onClose, children }: PopoverProps): ReactNode {
  useReturnFocus();
  return (
    <Popover
      open
      withArrow
      positioning={{ target, position: 'below', align: 'end', overflowBoundaryPadding: 8 }}
      onOpenChange={onClose}
    >
      <PopoverSurface className={useStyles().surface} aria-label="Waterfall" tabIndex={-1}>
        {children}
      </PopoverSurface>
    </Popover>
  );
}

/** An amount that opens its waterfall, which is worked out only then. */
export function AmountButton({ waterfall, children }: { waterfall: () => ReactNode; children: ReactNode }): ReactNode {
  const [target, setTarget] = useState<HTMLElement>();
  return (
    <>
      <button
        type="button"
        className={useStyles().button}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setTarget(currentTarget)}
      >
        {children}
      </button>
      {target && (
        <WaterfallPopover target={target} onClose={() => setTarget(undefined)}>
          {waterfall()}
        </WaterfallPopover>
      )}
    </>
  );
}
