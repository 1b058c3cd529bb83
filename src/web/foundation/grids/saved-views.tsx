import { lazy, type ReactNode, Suspense, useState } from 'react';
import { deleteView, listSavedViews } from '../../../core/foundation/grids/view-operations.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useQuery } from '../api/use-query.ts';
import { ActionMenu } from '../controls/overlays/action-menu.tsx';
import type { GridAddress } from './use-grid-address.ts';

const SaveViewDialog = lazy(() => import('./save-view-dialog.tsx'));

export function SavedViews({ module, address }: { module: string; address: GridAddress }): ReactNode {
  const views = useQuery(listSavedViews, { module }).data ?? [];
  const [isSaving, setSaving] = useState(false);
  const remove = useAction((id: string) => call(deleteView, { id }), { success: 'The view is deleted.' });
  const current = views.find(({ query }) => query === address.view);
  return (
    <>
      <ActionMenu
        label={current?.name ?? 'Views'}
        actions={[
          ...views.map(({ name, query }) => ({ label: name, onClick: () => address.showView(query) })),
          address.view !== '' && { label: 'Back to the standard view', onClick: () => address.showView('') },
          current
            ? { label: `Delete the view ${current.name}`, onClick: () => remove.run(current.id) }
            : { label: 'Save this view', onClick: () => setSaving(true) },
        ]}
      />
      <Suspense>
        {isSaving && <SaveViewDialog module={module} query={address.view} onClose={() => setSaving(false)} />}
      </Suspense>
    </>
  );
}
