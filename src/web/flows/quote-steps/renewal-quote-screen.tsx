import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { getRenewal } from '../../../core/features/contracts/operations.ts';
import type { QuoteDetail } from '../../../core/quote/operations.ts';
import { BridgeCard } from '../../features/contracts/bridge-card.tsx';
import { CotermCard } from '../../features/contracts/coterm-card.tsx';
import { RenewalNotes } from '../../features/contracts/renewal-notes.tsx';
import { ScopeCard } from '../../features/contracts/scope-card.tsx';
import { type Renewal, useScope } from '../../features/contracts/use-scope.ts';
import { refresh, useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';
import ChangeEditor from './change-editor.tsx';
import { LineEditor } from './line-editor.tsx';

const useStyles = makeStyles({
  pair: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(460px, 100%), 1fr))',
    gap: tokens.spacingHorizontalL,
  },
});

function RenewalPanels({ detail, renewal }: { detail: QuoteDetail; renewal: Renewal }): ReactNode {
  const { quote } = detail;
  const scope = useScope(quote, renewal);
  const hasContracts = scope.chosen.length > 0;
  const reworking = (label: string, restores: boolean): ReactNode =>
    scope.mayEdit && (
      <Button size="small" disabledFocusable={!scope.mayChange} onClick={() => scope.change({ restores })}>
        {label}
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
      <RenewalNotes renewal={renewal} kinds={['replaced', 'retired', 'channel']} intent="info" />
      <RenewalNotes
        renewal={renewal}
        kinds={['late']}
        intent="warning"
        actions={reworking('Add to this quote', false)}
      />
      <RenewalNotes
        renewal={renewal}
        kinds={['reduced']}
        intent="warning"
        actions={reworking('Bring up to date', false)}
      />
      <RenewalNotes renewal={renewal} kinds={['dropped']} intent="warning" actions={reworking('Bring back', true)} />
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
  return (
    <QuoteScreen step="INCOMPLETE">
      {(detail) =>
        detail.basis.change ? (
          <ChangeEditor detail={detail} change={detail.basis.change} />
        ) : (
          <RenewalEditor detail={detail} />
        )
      }
    </QuoteScreen>
  );
}
