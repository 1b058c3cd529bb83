import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { idSchema } from '../../../core/foundation/api/schemas.ts';
import { listPartnerExceptions } from '../../../core/reference/channel/programme.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { ExceptionDialog } from './exception-dialog.tsx';
import { ExceptionsTable } from './exceptions-table.tsx';
import { TiersCard } from './tiers-card.tsx';

export default function ProgrammeScreen(): ReactNode {
  const { context, id, ref } = useParams();
  const { search } = useLocation();
  const navigate = useNavigate();
  const exceptions = useQuery(listPartnerExceptions, {});
  const open = (chosen: string): void =>
    void navigate(`/${context}/manage-partner-exception/${chosen}/${ref}${search}`);
  const selected = exceptions.data?.find((exception) => exception.id === id && exception.status !== 'Withdrawn');

  return (
    <Page
      title="Partner programme"
      description="What resellers and distributors earn without approval. A draft keeps its rates until it is repriced."
      actions={
        <Button appearance="primary" onClick={() => open('new')}>
          Grant exception
        </Button>
      }
    >
      {exceptions.data && !selected && idSchema.safeParse(id).success && (
        <Banner intent="warning">The exception in this address does not exist, or has been withdrawn.</Banner>
      )}
      <TiersCard />
      <Card
        title="Exceptions"
        description="An exception replaces one partner's discount for a period. The most specific applies: one for a SKU, then for a family, then for all products."
      >
        <Loadable query={exceptions}>{(rows) => <ExceptionsTable exceptions={rows} onEdit={open} />}</Loadable>
      </Card>
      {(selected || id === 'new') && <ExceptionDialog exception={selected} onClose={() => open('all')} />}
    </Page>
  );
}
