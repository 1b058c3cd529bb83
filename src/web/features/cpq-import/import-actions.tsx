import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { type CpqImport, describeWrites, obstacleTo } from '../../../core/features/cpq-import/cpq-import.ts';
import { applyCpqImport, discardCpqImport } from '../../../core/features/cpq-import/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { FilesButton } from './files-button.tsx';
import { IMPORTS_PATH } from './paths.ts';

export function ImportActions({
  cpqImport,
  hasNewAnswers,
}: {
  cpqImport: CpqImport;
  hasNewAnswers: boolean;
}): ReactNode {
  const { id, version, source, status, failure, preview } = cpqImport;
  const navigate = useNavigate();
  const [asked, ask] = useState<'apply' | 'discard'>();
  const onClose = (): void => ask(undefined);
  const isOpen = status !== 'APPLIED' && (status !== 'APPLYING' || failure !== null);
  return (
    <>
      {isOpen && <Button onClick={() => ask('discard')}>Discard</Button>}
      {isOpen && source === 'FILES' && <FilesButton label="Add or replace files" importId={id} />}
      {status === 'REVIEW' && (
        <Button
          appearance="primary"
          disabledFocusable={hasNewAnswers || Boolean(obstacleTo(cpqImport))}
          onClick={() => ask('apply')}
        >
          Apply
        </Button>
      )}
      {asked === 'apply' && preview && (
        <ConfirmDialog
          title="Apply this import?"
          submitLabel="Apply"
          onSubmit={() => call(applyCpqImport, { id, version })}
          onClose={onClose}
        >
          It adds or updates {describeWrites(preview.writes)}, with effect from today. It cannot be undone in one step.
        </ConfirmDialog>
      )}
      {asked === 'discard' && (
        <ConfirmDialog
          title="Discard this import?"
          submitLabel="Discard"
          success="The import was discarded."
          onSubmit={() => call(discardCpqImport, { id }).then(() => navigate(IMPORTS_PATH))}
          onClose={onClose}
        >
          Its preview and its copy of the source are deleted. Nothing else changes.
        </ConfirmDialog>
      )}
    </>
  );
}
