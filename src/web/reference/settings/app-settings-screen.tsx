import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { getAppSettings, saveAppSettings } from '../../../core/reference/settings/operations.ts';
import type { ReferenceRow } from '../../../core/reference/settings/reference-table.ts';
import { SETTING_COLUMNS } from '../../../core/reference/settings/setting-columns.ts';
import { call } from '../../foundation/api/client.ts';
import { refresh, useQuery } from '../../foundation/api/use-query.ts';
import { FormProblems } from '../../foundation/controls/editing/form-problems.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns, Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { Tabs } from '../../foundation/controls/navigation/tabs.tsx';
import { notifySuccess } from '../../foundation/host/notices.ts';
import { loadSession } from '../../foundation/session/session.ts';
import { AuditTrail } from './audit-trail.tsx';
import { ColumnInput } from './column-input.tsx';

const GROUPS = [...groupBy(Object.entries(SETTING_COLUMNS), ([, { group }]) => group)];

function SettingsForm({ saved }: { saved: ReferenceRow & { version: number } }): ReactNode {
  const form = useRecordForm<ReferenceRow>(saved, saved, { keepAs: 'settings' });
  const changes = form.changes();

  async function save(): Promise<void> {
    await call(saveAppSettings, { ...changes, version: saved.version });
    await Promise.all([refresh(), loadSession()]);
    form.reset();
    notifySuccess('The settings are saved.');
  }
  return (
    <form noValidate onSubmit={form.submit(save)}>
      <Stack gap="l">
        {GROUPS.map(([group, settings]) => (
          <Card key={group} title={group}>
            <Columns>
              {settings.map(([name, column]) => (
                <ColumnInput key={name} column={column} {...form.bind(name)} />
              ))}
            </Columns>
          </Card>
        ))}
        <FormProblems form={form} />
        <Row gap="m">
          <Button type="submit" appearance="primary" disabledFocusable={form.isPending || !form.isDirty}>
            Save settings
          </Button>
          {form.isDirty && (
            <>
              <Button onClick={form.reset}>Discard changes</Button>
              <Muted>{countOf(Object.keys(changes).length, 'unsaved change')}</Muted>
            </>
          )}
        </Row>
      </Stack>
    </form>
  );
}

export default function AppSettingsScreen(): ReactNode {
  const query = useQuery(getAppSettings, {});
  return (
    <Page
      title="Application settings"
      description="Changes apply at once. A draft keeps its prices until it is repriced, and issued quotes never change."
    >
      <Tabs
        tabs={[
          {
            id: 'settings',
            label: 'Settings',
            content: <Loadable query={query}>{(saved) => <SettingsForm saved={saved} />}</Loadable>,
          },
          { id: 'history', label: 'History', content: <AuditTrail area="settings" /> },
        ]}
      />
    </Page>
  );
}
