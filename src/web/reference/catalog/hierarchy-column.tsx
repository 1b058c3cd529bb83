import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { type Choice, ChoiceList } from '../../foundation/controls/inputs/choice-list.tsx';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { ActionMenu, type MenuAction } from '../../foundation/controls/overlays/action-menu.tsx';

const useStyles = makeStyles({
  title: typographyStyles.subtitle2,
  // The padding leaves room for a focus ring.
  choices: { height: '220px', overflowY: 'auto', padding: tokens.spacingHorizontalXXS },
});

interface Props {
  title: string;
  choices: readonly Choice[];
  value: string;
  onChange: (value: string) => void;
  actions: readonly (MenuAction | false)[];
  /** Under the choices. */
  note?: string | false;
}

export function HierarchyColumn({ title, actions, note, ...list }: Props): ReactNode {
  const styles = useStyles();
  return (
    <Card>
      <Row spread>
        <h2 className={styles.title}>{title}</h2>
        <ActionMenu iconOnly label={`Actions for ${title.toLowerCase()}`} actions={actions} />
      </Row>
      <div className={styles.choices}>
        <ChoiceList label={title} {...list} />
        {note && <Muted>{note}</Muted>}
      </div>
    </Card>
  );
}
