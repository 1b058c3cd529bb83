import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { getRenewal } from '../../../core/features/contracts/operations.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import type { QuoteDetail } from '../../../core/quote/operations.ts';
import { BridgeCard } from '../../features/contracts/bridge-card.tsx';
import { CotermCard } from '../../features/contracts/coterm-card.tsx';
import { ScopeCard } from '../../features/contracts/scope-card.tsx';
import { type Renewal, useScope } from '../../features/contracts/use-scope.ts';
import { refresh, useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';
import { LineEditor } from './line-editor.tsx';

const MAX_TOLD = 5;

const useStyles = makeStyles({
  pair: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(460px, 100%), 1fr))',
    gap: tokens.spacingHorizontalL,
  },
});

function told(notes: Renewal['notes']): string {
  const rest = notes.length > MAX_TOLD ? [`And ${formatCount(notes.length - MAX_TOLD)} more.`] : [];
  return [...notes.slice(0, MAX_TOLD).map(({ text }) => text), ...rest].join(' ');
}

function RenewalPanels({ detail, renewal }: { detail: QuoteDetail; renewal: Renewal }): ReactNode {
  const { quote } = detail;
  const scope = useScope(quote, renewal);
  const hasContracts = scope.chosen.length > 0;
  const dropped = renewal.notes.filter(({ kind }) => kind === 'dropped');
  const retired = renewal.notes.filter(({ kind }) => kind !== 'dropped');
  const restore = scope.mayEdit && (
    <Button size="small" disabledFocusable={!scope.mayChange} onClick={() => scope.change({ restores: true })}>
      Bring back
    </Button>
  );
  return (
    <>
      {quote.is_coterm && hasContracts && (
        <CotermCard currency={quote.fields.currency_code} renewal={renewal} scope={scope} />
      )}
      <div className={useStyles().pair}>
        <ScopeCard quote={quote} renewal={renewal} scope={scope} />
        {hasContracts && <BridgeCard bridge={renewal.bridge} currency={quote.fields.currency_code} />}
      </div>
      {retired.length > 0 && <Banner intent="info">{told(retired)}</Banner>}
      {dropped.length > 0 && (
        <Banner intent="warning" actions={restore}>
          {told(dropped)}
        </Banner>
      )}
    </>
  );
}

function RenewalEditor({ detail }: { detail: QuoteDetail }): ReactNode {
  const isStaff = useCan('see_internal_details');
  const query = useQuery(getRenewal, isStaff ? { id: detail.quote.id } : null);
  return (
    <>
      {isStaff && <Loadable query={query}>{(renewal) => <RenewalPanels detail={detail} renewal={renewal} />}</Loadable>}
      {!isStaff && detail.lines.length === 0 && (
        <Banner intent="info">Your channel manager can add the lines of the contracts that are up for renewal.</Banner>
      )}
      <LineEditor detail={detail} onSaved={() => void refresh(getRenewal)} />
    </>
  );
}

export default function RenewalQuoteScreen(): ReactNode {
  return <QuoteScreen step="INCOMPLETE">{(detail) => <RenewalEditor detail={detail} />}</QuoteScreen>;
}
