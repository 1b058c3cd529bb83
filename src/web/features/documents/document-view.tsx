import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { TextBlock } from '../../../core/features/documents/blocks.ts';
import { localeOf } from '../../../core/features/documents/messages/locale.ts';
import type { QuoteDocument } from '../../../core/features/documents/model.ts';
import { Detail } from '../../foundation/controls/layout/details.tsx';
import { Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { WordingView } from '../../reference/clause-library/wording-view.tsx';
import { TableView } from './table-view.tsx';

const useStyles = makeStyles({
  // A logo is drawn for white paper.
  logo: {
    maxWidth: '220px',
    maxHeight: '56px',
    padding: '6px',
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralForegroundStaticInverted,
  },
  parties: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
    gap: tokens.spacingHorizontalL,
  },
  facts: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(max(140px, 23%), 1fr))',
    gap: tokens.spacingHorizontalL,
  },
  clause: typographyStyles.body1Strong,
});

export function Letterhead({ name, lines, logo }: QuoteDocument['letterhead']): ReactNode {
  const styles = useStyles();
  return (
    <Row gap="m">
      {logo && <img className={styles.logo} src={logo} alt="" />}
      <Stack gap="xs">
        <strong>{name}</strong>
        <Muted>{lines.join(' · ')}</Muted>
      </Stack>
    </Row>
  );
}

function TextView({ passages, link }: TextBlock): ReactNode {
  const styles = useStyles();
  return (
    <>
      {passages.map(({ title, text }, index) => (
        <Stack key={index} gap="xs">
          {title && <h3 className={styles.clause}>{title}</h3>}
          <WordingView text={text} />
        </Stack>
      ))}
      {link && (
        <dl>
          <Detail label={link.label}>
            <a href={link.url} rel="noreferrer" style={{ color: tokens.colorBrandForegroundLink }}>
              {link.url}
            </a>
          </Detail>
        </dl>
      )}
    </>
  );
}

/** A document for reading on a screen of any width. */
export function DocumentView({ document }: { document: QuoteDocument }): ReactNode {
  const { total, facts, parties, blocks, language } = document;
  const styles = useStyles();
  return (
    <>
      <Card>
        <dl>
          <Detail figure label={total.label}>
            {total.value}
          </Detail>
        </dl>
        <dl className={styles.parties}>
          {parties.map(({ role, name, lines }) => (
            <Detail key={role} label={role}>
              <strong>{name}</strong>
              {`\n${lines.join('\n')}`}
            </Detail>
          ))}
        </dl>
        <dl className={styles.facts}>
          {facts.map(({ label, value }) => (
            <Detail key={label} label={label}>
              {value.replace(' – ', ' –\n')}
            </Detail>
          ))}
        </dl>
      </Card>
      {blocks.map(
        (block, index) =>
          // On a screen the reader answers with a button, so there is nothing to sign.
          block.kind !== 'signatures' && (
            <Card key={index} title={block.title ?? undefined}>
              {block.kind === 'table' ? (
                <TableView table={block} locale={localeOf(language)} />
              ) : (
                <TextView {...block} />
              )}
            </Card>
          ),
      )}
    </>
  );
}
