import { Button, Field, ProgressBar } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { type CpqImport, describeWrites, obstacleTo, PARTS } from '../../../core/features/cpq-import/cpq-import.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';

export const isWorking = ({ status, failure }: CpqImport): boolean =>
  (status === 'READING' || status === 'APPLYING') && !failure;

/** Only reading the org reports how far it is. */
function Progress({ cpqImport: { status, progress } }: { cpqImport: CpqImport }): ReactNode {
  const isReadingOrg = status === 'READING' && progress > 0;
  const label =
    status === 'APPLYING'
      ? 'Applying the import'
      : isReadingOrg
        ? 'Reading the org'
        : 'Reading the source and making the preview';
  return (
    <Card>
      <Field label={label} hint={`${isReadingOrg ? `${progress}%. ` : ''}The work goes on if you leave this page.`}>
        <ProgressBar thickness="large" max={100} value={isReadingOrg ? progress : undefined} />
      </Field>
    </Card>
  );
}

interface Props {
  cpqImport: CpqImport;
  hasNewAnswers: boolean;
  onReview: () => void;
}

/** Shows the import's status, and what to do next. */
export function Standing({ cpqImport, hasNewAnswers, onReview }: Props): ReactNode {
  const { status, failure, preview, files, is_outdated } = cpqImport;
  const reviewButton = (label: string): ReactNode => <Button onClick={() => onReview()}>{label}</Button>;
  if (isWorking(cpqImport)) return <Progress cpqImport={cpqImport} />;
  if (status === 'UPLOADING') {
    return (
      <Banner intent="info" actions={files.length > 0 && reviewButton('Make the preview')}>
        {files.length > 0 ? `These files have arrived: ${listOf(files)}.` : 'No file has arrived yet.'}
      </Banner>
    );
  }
  if (failure || !preview) {
    return (
      <Banner intent="error" title="Nothing was imported." actions={reviewButton('Try again')}>
        {failure}
      </Banner>
    );
  }

  const writes = describeWrites(preview.writes);
  const withheld = preview.withheld.map((part) => PARTS[part].withheld).join(' ');
  if (status === 'APPLIED') {
    return (
      <Banner intent="success" title={`Imported ${writes}.`}>
        {withheld}
      </Banner>
    );
  }
  if (preview.problem_count > 0) return null;
  const obstacle = hasNewAnswers ? 'Update the preview to use your answers.' : obstacleTo(cpqImport);
  return (
    <>
      {is_outdated && (
        <Banner intent="warning" title="Nothing was imported.">
          Headroom had changed since the preview was made. This is a new preview: check it, and apply again.
        </Banner>
      )}
      <Banner intent="info" title={obstacle ?? `Applying adds or updates ${writes}.`}>
        {withheld}
      </Banner>
    </>
  );
}
