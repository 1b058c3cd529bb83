import { Button, makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import { CloudArrowUpRegular } from '@fluentui/react-icons/svg/cloud-arrow-up';
import { CloudCheckmarkRegular } from '@fluentui/react-icons/svg/cloud-checkmark';
import { CloudOffRegular } from '@fluentui/react-icons/svg/cloud-off';
import { memo, type ReactNode, useState } from 'react';
import { useSnapshot } from 'valtio';
import type { Collision } from '../../../core/features/line-editor/merging/merge.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { DisputeDialog } from './dialogs/dispute-dialog.tsx';
import type { Editor } from './state/editor.ts';
import { attempt } from './state/line-actions.ts';

const useStyles = makeStyles({
  status: {
    ...typographyStyles.caption1,
    display: 'flex',
    alignItems: 'center',
    gap: tokens.spacingHorizontalXS,
    minWidth: '76px',
    color: tokens.colorNeutralForeground3,
  },
  failed: { color: tokens.colorStatusDangerForeground1, fontWeight: tokens.fontWeightSemibold },
  icon: { fontSize: '18px' },
});

const SAVED = { label: 'Saved', Icon: CloudCheckmarkRegular };
const SAVING = { label: 'Saving…', Icon: CloudArrowUpRegular };
const NOT_SAVED = { label: 'Not saved', Icon: CloudOffRegular };

export const SaveStatus = memo(function SaveStatus({ editor }: { editor: Editor }): ReactNode {
  const styles = useStyles();
  const { save, dispute } = useSnapshot(editor.state, { sync: true });
  const look = dispute || 'message' in save ? NOT_SAVED : save.status === 'saved' ? SAVED : SAVING;
  return (
    <span
      role="status"
      aria-label="Saving"
      className={mergeClasses(styles.status, look === NOT_SAVED && styles.failed)}
    >
      <look.Icon className={styles.icon} />
      {look.label}
    </span>
  );
});

/** Why edits are not saved, and what can be done about it. */
export const SaveTrouble = memo(function SaveTrouble({ editor }: { editor: Editor }): ReactNode {
  const { save, dispute } = useSnapshot(editor.state);
  const [postponed, setPostponed] = useState<readonly Collision[]>();
  const collisions = dispute ? editor.state.dispute?.collisions : undefined;
  // The outcome is reported through the editor's state.
  const retry = (): void => void editor.flush().catch(() => undefined);
  const actions = (
    <Row>
      <Button size="small" onClick={retry}>
        Try again
      </Button>
      {save.status === 'refused' && (
        <Button size="small" onClick={() => attempt(editor.discardUnsaved)}>
          Discard unsaved changes
        </Button>
      )}
    </Row>
  );
  return (
    <>
      {'message' in save && (
        <Banner
          intent={save.status === 'refused' ? 'error' : 'warning'}
          title="Your last changes are not saved."
          actions={actions}
        >
          {save.message} {save.status === 'retrying' && 'They are kept here, and will be sent again.'}
        </Banner>
      )}
      {collisions && collisions === postponed && (
        <Banner
          intent="warning"
          actions={
            <Button size="small" onClick={() => setPostponed(undefined)}>
              Choose
            </Button>
          }
        >
          {countOf(collisions.length, 'change of yours collides', 'changes of yours collide')} with changes made
          elsewhere.
        </Banner>
      )}
      {collisions && collisions !== postponed && (
        <DisputeDialog
          editor={editor}
          collisions={collisions}
          other={dispute?.with}
          onClose={() => setPostponed(collisions)}
        />
      )}
    </>
  );
});
