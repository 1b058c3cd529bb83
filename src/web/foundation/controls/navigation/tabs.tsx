import { Tab, TabList } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Stack } from '../layout/layout.tsx';
import { useUrlState } from './use-url-state.ts';

export interface TabDefinition {
  id: string;
  label: string;
  content: ReactNode;
}

interface Props {
  /** False entries are left out. */
  tabs: readonly (TabDefinition | false)[];
  /** For a tab that is chosen by the path. Otherwise it is kept in the address as `?tab=`. */
  selection?: [id: string, select: (id: string) => void];
}

export function Tabs({ tabs, selection }: Props): ReactNode {
  const offered = tabs.filter((tab) => tab !== false);
  const inAddress = useUrlState('tab', offered[0]?.id ?? '');
  const [selectedId, select] = selection ?? inAddress;
  const selected = offered.find(({ id }) => id === selectedId) ?? offered[0];
  return (
    <Stack>
      <TabList
        style={{ flexWrap: 'wrap' }}
        selectedValue={selected?.id}
        onTabSelect={(_event, { value }) => select(value as string)}
      >
        {offered.map(({ id, label }) => (
          <Tab key={id} value={id}>
            {label}
          </Tab>
        ))}
      </TabList>
      <div key={selected?.id} role="tabpanel" aria-label={selected?.label}>
        <Stack gap="l">{selected?.content}</Stack>
      </div>
    </Stack>
  );
}
