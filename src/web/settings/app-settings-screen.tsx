import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { groupBy } from '../../core/collections/group-by.ts';
import { getAppSettings, saveAppSettings } from '../../core/settings/operations.ts';
import type { ReferenceRow } from '../../core/settings/reference-table.ts';
import { SETTING_COLUMNS } from '../../core/settings/setting-columns.ts';
import { countOf } from '../../core/text/words.ts';
import { call } from '../api/client.ts';
import { refresh, useQuery } from '../api/use-query.ts';
import { Banner } from '../controls/banner.tsx';
import { Columns, Muted, Row, Stack } from '../controls/layout.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { notifySuccess } from '../controls/notices.ts';
import { Card, Page } from '../controls/page.tsx';
import { Tabs } from '../controls/tabs.tsx';
import { useForm } from '../controls/use-form.ts';
import { loadSession } from '../identity/session.ts';
import { useUnsavedWork } from '../shell/unsaved-work.ts';
import { AuditTrail } from './audit-trail.tsx';
import { ColumnInput } from './column-input.tsx';

const GROUPS = [...groupBy(Object.entries(SETTING_COLUMNS), ([, { group }]) => group)];

function SettingsForm({ saved }: { saved: ReferenceRow & { version: number } }): ReactNode {
  // It holds only what was typed, so someone else's change to another setting is never undone.
  const form = useForm<ReferenceRow>({});
  const changes = Object.entries(form.values).filter(([name, value]) => value !== undefined && value !== saved[name]);
  useUnsavedWork(changes.length > 0);

  async function save(): Promise<void> {
    await call(saveAppSettings, { ...Object.fromEntries(changes), version: saved.version });
    await Promise.all([refresh(), loadSession()]);
    form.set(Object.fromEntries(Object.keys(form.values).map((name) => [name, undefined])));
    notifySuccess('The settings are saved.');
  }
  return (
    <form noValidate onSubmit={form.submit(save)}>
      <Stack gap="l">
        {GROUPS.map(([group, settings]) => (
          <Card key={group} title={group}>
            <Columns>
              {settings.map(([name, column]) => (
                <ColumnInput
                  key={name}
                  column={column}
                  {...form.bind(name)}
                  value={form.values[name] === undefined ? saved[name] : form.values[name]}
                />
              ))}
            </Columns>
          </Card>
        ))}
        {form.failure && (
          <Banner intent="error" title="ERROR">
            {form.failure}
          </Banner>
        )}
        <Row gap="m">
          <Button type="submit" appearance="primary" disabledFocusable={form.isPending || changes.length === 0}>
            Save settings
          </Button>
          {changes.length > 0 && <Muted>{countOf(changes.length, 'unsaved change')}</Muted>}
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
