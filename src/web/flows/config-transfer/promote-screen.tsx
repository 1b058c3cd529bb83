import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { changeCount } from '../../../core/features/config-transfer/in-words.ts';
import {
  compareConfig,
  type ConfigDifference,
  exportConfig,
  listConfigAreas,
} from '../../../core/features/config-transfer/operations.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { download, upload } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable, Loading } from '../../foundation/controls/feedback/loadable.tsx';
import { CheckboxGroupField } from '../../foundation/controls/inputs/fields.tsx';
import { FileButton } from '../../foundation/controls/inputs/file-button.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { DifferenceView } from './difference-view.tsx';

function ExportCard({ areas }: { areas: Option[] }): ReactNode {
  const [chosen, choose] = useState(areas.map(({ value }) => value));
  const save = useAction(() => download(exportConfig, { areas: chosen }), { refreshes: false });
  return (
    <Card
      title="Export from here"
      description="You get a ZIP file with one readable file for each area. It holds no prices, costs, deals or secrets."
      actions={
        <Button disabledFocusable={save.isPending} onClick={() => save.run()}>
          Export
        </Button>
      }
    >
      <CheckboxGroupField label="Areas" options={areas} value={chosen} onChange={choose} />
    </Card>
  );
}

export default function PromoteScreen(): ReactNode {
  const areas = useQuery(listConfigAreas, {});
  const [compared, setCompared] = useState<{ file: File; difference: ConfigDifference }>();
  async function compareWith(file: File): Promise<void> {
    setCompared(undefined);
    setCompared({ file, difference: await upload(compareConfig, {}, file) });
  }
  const compare = useAction(compareWith, { refreshes: false });
  const differs = compared && changeCount(compared.difference) > 0;
  return (
    <Page
      title="Promote configuration"
      description="Carry rules and settings from one installation of Headroom to another."
    >
      <Card
        title="Bring it here"
        description="Choose another installation’s export, or one file of it. You see what differs before anything changes."
        actions={
          <FileButton label="Choose a file" accept=".zip,.json" disabled={compare.isPending} onFile={compare.run} />
        }
      >
        {compare.isPending && <Loading />}
        {compared && !differs && (
          <Banner intent="success">Nothing differs between {compared.file.name} and this installation.</Banner>
        )}
      </Card>
      {differs ? (
        <DifferenceView
          {...compared}
          onCompareAgain={() => compare.run(compared.file)}
          onCancel={() => setCompared(undefined)}
        />
      ) : (
        <Loadable query={areas}>
          {(open) => <ExportCard areas={open.map(({ name, label }) => ({ value: name, label }))} />}
        </Loadable>
      )}
    </Page>
  );
}
