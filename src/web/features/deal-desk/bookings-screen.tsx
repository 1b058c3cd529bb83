import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  BOOKING_CHECK_LABELS,
  type BookingRow,
  bookingsGrid,
  problemsOf,
} from '../../../core/features/deal-desk/bookings-grid.ts';
import { formatAmount, formatMoney } from '../../../core/foundation/money/format.ts';
import { moveQuote } from '../../../core/quote/operations.ts';
import { viewPath } from '../../../core/quote/paths.ts';
import { call } from '../../foundation/api/client.ts';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { Grid } from '../../foundation/grids/grid.tsx';

const useStyles = makeStyles({
  checks: { margin: 0, padding: 0, listStyle: 'none', overflowWrap: 'anywhere' },
  problem: { color: tokens.colorStatusDangerForeground1 },
  unbroken: { whiteSpace: 'nowrap' },
});

function StillToCheck({ order }: { order: BookingRow }): ReactNode {
  const styles = useStyles();
  const problems = problemsOf(order);
  if (problems.length + order.checks.length === 0) return <Muted>Nothing left to check</Muted>;
  return (
    <ul className={styles.checks}>
      {problems.map((problem) => (
        <li key={problem} className={styles.problem}>
          {problem}
        </li>
      ))}
      {order.checks.map((check) => (
        <li key={check}>{BOOKING_CHECK_LABELS[check]}</li>
      ))}
    </ul>
  );
}

function BookButton({ order }: { order: BookingRow }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { id, version, number } = order;
  return (
    <>
      <Button
        size="small"
        aria-label={`Book ${number}`}
        disabled={order.obstacle !== undefined}
        onClick={() => setOpen(true)}
      >
        Book
      </Button>
      {isOpen && (
        <ConfirmDialog
          title={`Book: ${number}`}
          submitLabel="Book"
          success={`${number} is booked.`}
          onSubmit={() => call(moveQuote, { id, version, action: 'book' })}
          onClose={() => setOpen(false)}
        >
          <p>
            This books the order {order.purchase_order} for {formatMoney(order.net, order.currency_code)}, and creates
            or changes the contract of {order.account_name}.
          </p>
          <StillToCheck order={order} />
        </ConfirmDialog>
      )}
    </>
  );
}

export default function BookingsScreen(): ReactNode {
  const styles = useStyles();
  const cells = {
    number: ({ id, number }: BookingRow) => (
      <span className={styles.unbroken}>
        <AppLink to={viewPath(id)}>{number}</AppLink>
      </span>
    ),
    net: ({ net, currency_code }: BookingRow) => formatAmount(net, currency_code),
    checks: (order: BookingRow) => <StillToCheck order={order} />,
  };
  return (
    <Page title="Booking queue" description="Accepted quotes, with what is still to check before each is booked.">
      <Grid
        grid={bookingsGrid}
        rowKey={({ id }) => id}
        cells={cells}
        rowActions={(order) => order.status_id === 'ACCEPTED' && <BookButton order={order} />}
        empty={<EmptyState title="Nothing to book">A quote appears here as soon as it is accepted.</EmptyState>}
      />
    </Page>
  );
}
