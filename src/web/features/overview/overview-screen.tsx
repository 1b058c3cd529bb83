import { makeStyles, Switch, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { BOOKINGS_PATH } from '../../../core/features/deal-desk/bookings-grid.ts';
import { EXPIRING_WITHIN_DAYS, getOverview, type OverviewFigure } from '../../../core/features/overview/operations.ts';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { type HeadlineFigure, HeadlineFigures } from '../../foundation/controls/layout/headline-figures.tsx';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { useCan, useSession } from '../../foundation/session/session.ts';
import { QuoteListCard } from './quote-list-card.tsx';

const useStyles = makeStyles({
  lists: {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    gap: tokens.spacingHorizontalL,
    '@media (max-width: 1200px)': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

function headline(label: string, noun: string, { count, net_usd }: OverviewFigure): HeadlineFigure {
  return { label, value: formatMoney(net_usd, 'USD'), note: countOf(count, noun) };
}

export default function OverviewScreen(): ReactNode {
  const styles = useStyles();
  const mayBook = useCan('run_deal_desk');
  const { is_approver } = useSession().user;
  const isSeller = useCan('create_quote') && !mayBook && !is_approver;
  const [whose, setWhose] = useUrlState<'mine' | 'all'>('whose', isSeller ? 'mine' : 'all');
  const overview = useQuery(
    getOverview,
    { is_mine: whose === 'mine' },
    { keepPreviousData: true, revalidateOnFocus: true },
  );
  const quarter = overview.data?.quarter;
  return (
    <Page
      title="Overview"
      description={
        quarter &&
        `This quarter runs from ${formatDate(quarter.from)} to ${formatDate(quarter.to)}. Its figures are in US dollars.`
      }
      actions={
        <Switch
          label="Only my quotes"
          checked={whose === 'mine'}
          onChange={(_event, { checked }) => setWhose(checked ? 'mine' : 'all')}
        />
      }
    >
      <Loadable query={overview}>
        {({ won, closing, pending, waiting, expiring, opened, unbooked }) => (
          <>
            <HeadlineFigures
              figures={[
                headline('Accepted this quarter', 'deal', won),
                headline('Open, to close this quarter', 'deal', closing),
                headline('Waiting for approval', 'quote', pending),
              ]}
            />
            <div className={styles.lists}>
              <QuoteListCard
                title="Waiting for me"
                list={waiting}
                dateHeader="Since"
                none="Nothing is waiting for you."
              />
              <QuoteListCard
                title="Expiring soon"
                list={expiring}
                dateHeader="Valid through"
                none={`No open quote expires within ${EXPIRING_WITHIN_DAYS} days.`}
              />
              <QuoteListCard
                title="Opened, not signed"
                list={opened}
                dateHeader="Opened"
                none="No link has been opened and left unanswered."
              />
              <QuoteListCard
                title="Accepted, not booked"
                list={unbooked}
                dateHeader="Accepted"
                none="No accepted quote is waiting to be booked."
                action={mayBook && <AppLink to={BOOKINGS_PATH}>Open the booking queue</AppLink>}
              />
            </div>
          </>
        )}
      </Loadable>
    </Page>
  );
}
