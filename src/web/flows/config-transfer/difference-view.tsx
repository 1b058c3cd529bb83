import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { changeCount } from '../../../core/features/config-transfer/in-words.ts';
import {
  applyConfig,
  APPROVAL_RULES_AREA,
  backtestConfig,
  type ConfigDifference,
} from '../../../core/features/config-transfer/operations.ts';
import { hasCode } from '../../../core/foundation/api/errors.ts';
import { countOf, listOf } from '../../../core/foundation/text/words.ts';
import { addMonths, dateIn } from '../../../core/foundation/time/dates.ts';
import { ChangeList } from '../../features/approvals/policy/change-list.tsx';
import { BacktestRun, useBacktest } from '../../features/approvals/simulator/backtest.tsx';
import { upload } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { notifyError } from '../../foundation/host/notices.ts';

const MONTHS_BACKTESTED = 12;

function Sentences({ sentences }: { sentences: string[] }): ReactNode {
  return (
    <ul style={{ margin: 0, paddingLeft: '1.25em' }}>
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

function IncomingBacktest({ file }: { file: File }): ReactNode {
  const [id, setId] = useState('');
  const backtest = useBacktest(id);
  async function run(): Promise<void> {
    const to = dateIn(new Date().toISOString());
    setId((await upload(backtestConfig, { from: addMonths(to, -MONTHS_BACKTESTED), to }, file)).id);
  }
  const start = useAction(run, { refreshes: false });
  if (id) return <Loadable query={backtest}>{(loaded) => <BacktestRun backtest={loaded} />}</Loadable>;
  return (
    <div>
      <Button disabledFocusable={start.isPending} onClick={() => start.run()}>
        Backtest the incoming rules on the last year
      </Button>
    </div>
  );
}

interface Props {
  file: File;
  difference: ConfigDifference;
  onCompareAgain: () => void;
  onCancel: () => void;
}

export function DifferenceView({ file, difference, onCompareAgain, onCancel }: Props): ReactNode {
  const { areas, lacks, problems, digest } = difference;
  const [isConfirming, setConfirming] = useState(false);
  const changes = countOf(changeCount(difference), 'change');
  async function apply(): Promise<void> {
    try {
      await upload(applyConfig, { digest }, file);
    } catch (error) {
      if (hasCode(error, 'CONFLICT')) {
        // Comparing again closes the dialog, so its own banner would go unread.
        notifyError(error);
        onCompareAgain();
      }
      throw error;
    }
    onCompareAgain();
  }
  return (
    <>
      <Card
        title={`${file.name} would make ${changes}`}
        description={`They are in ${listOf(areas.map(({ label }) => label))}.`}
        actions={
          <>
            <Button onClick={onCancel}>Cancel</Button>
            {problems.length === 0 ? (
              <Button appearance="primary" onClick={() => setConfirming(true)}>
                Apply
              </Button>
            ) : (
              <Button onClick={onCompareAgain}>Compare again</Button>
            )}
          </>
        }
      >
        {problems.length > 0 && (
          <Banner intent="error" title="It cannot be applied.">
            <Sentences sentences={problems} />
          </Banner>
        )}
      </Card>
      {lacks.length > 0 && (
        <Card title="What this installation lacks">
          <Sentences sentences={lacks} />
        </Card>
      )}
      {areas.map(({ name, label, changes }) => (
        <Stack key={name} gap="l">
          <Card title={label}>
            <ChangeList changes={changes} />
          </Card>
          {name === APPROVAL_RULES_AREA && <IncomingBacktest file={file} />}
        </Stack>
      ))}
      {isConfirming && (
        <ConfirmDialog
          title={`Apply ${changes}?`}
          submitLabel="Apply"
          success={`Applied ${changes}.`}
          onSubmit={apply}
          onClose={() => setConfirming(false)}
        >
          <p>They take effect at once, all together. Quotes that are already submitted keep their rules and terms.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
