import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { QuoteDocument } from '../../../core/features/documents/model.ts';
import { Detail } from '../../foundation/controls/layout/details.tsx';
import { Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { WordingView } from '../../reference/clause-library/wording-view.tsx';
import { ItemList } from './item-list.tsx';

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

/** A document for reading on a screen of any width. */
export function DocumentView({ document }: { document: QuoteDocument }): ReactNode {
  const { total, facts, parties, years, schedule, deliveries, clauses, link } = document;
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
      <Card title="Products and services">
        <ItemList document={document} />
      </Card>
      {years.length > 0 && (
        <Card title="By contract year">
          <dl className={styles.parties}>
            {years.map(({ year, dates, amount }) => (
              <Detail key={year} figure label={year}>
                {amount}
                <div>
                  <Muted>{dates}</Muted>
                </div>
              </Detail>
            ))}
          </dl>
        </Card>
      )}
      {schedule && (
        <Card title="Invoice schedule">
          <dl className={styles.facts}>
            {schedule.invoices.map(({ date, amount }) => (
              <Detail key={date} label={date}>
                {amount}
              </Detail>
            ))}
          </dl>
          <Muted>{schedule.note}</Muted>
        </Card>
      )}
      {deliveries.length > 0 && (
        <Card title="Delivery">
          {deliveries.map(({ to, goods, date }, index) => (
            <dl key={index} className={styles.parties}>
              <Detail label="Ship to">{to.join('\n')}</Detail>
              <Detail label="Goods">{goods.join('\n')}</Detail>
              <Detail label="Requested for">{date}</Detail>
            </dl>
          ))}
        </Card>
      )}
      {(clauses.length > 0 || link) && (
        <Card title="Terms and conditions">
          {clauses.map(({ title, text }) => (
            <Stack key={title} gap="xs">
              <h3 className={styles.clause}>{title}</h3>
              <WordingView text={text} />
            </Stack>
          ))}
          {link && (
            <dl>
              <Detail label="Further information">
                <a href={link} rel="noreferrer" style={{ color: tokens.colorBrandForegroundLink }}>
                  {link}
                </a>
              </Detail>
            </dl>
          )}
        </Card>
      )}
    </>
  );
}
