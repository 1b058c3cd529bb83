import { Button, makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Locale } from '../../../core/features/documents/messages/locale.ts';
import type { Labelled } from '../../../core/features/documents/model.ts';
import type { OfferedOption } from '../../../core/features/documents/offer-operations.ts';
import { Detail } from '../../foundation/controls/layout/details.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';

const useStyles = makeStyles({
  options: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
    gap: tokens.spacingHorizontalS,
  },
  option: {
    display: 'grid',
    gridRow: 'span 5',
    gridTemplateRows: 'subgrid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: tokens.spacingVerticalM,
    padding: tokens.spacingHorizontalS,
    border: `2px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    overflowWrap: 'anywhere',
  },
  shown: { border: `2px solid ${tokens.colorBrandStroke1}` },
  name: typographyStyles.body1Strong,
  values: { display: 'grid', gap: tokens.spacingVerticalXS, alignContent: 'start' },
  products: { margin: 0, paddingLeft: tokens.spacingHorizontalL },
});

interface Props {
  options: readonly OfferedOption[];
  shownToken: string;
  locale: Locale;
  /** False for a reader who has the options only for information. */
  mayAccept: boolean;
  onShow: (option: OfferedOption) => void;
}

/** The options side by side. Of their facts, it repeats only those in which they differ. */
export function OptionComparison({ options, shownToken, locale: { say }, mayAccept, onShow }: Props): ReactNode {
  const styles = useStyles();
  const differs = ({ label, value }: Labelled): boolean =>
    options.some(({ facts }) => !facts.some((other) => other.label === label && other.value === value));
  return (
    <Card title={say('compareOptions')} description={mayAccept ? say('acceptOneOption') : undefined}>
      <div className={styles.options}>
        {options.map((option) => {
          const { subject, total, facts, years, products, product_count } = option;
          const isShown = option.token === shownToken;
          const title = say('optionNumber', { number: option.option_number });
          const values = [
            ...facts.filter(differs),
            ...years.map(({ year, amount }) => ({ label: year, value: amount })),
          ];
          return (
            <div
              key={option.token}
              role="group"
              aria-label={title}
              className={mergeClasses(styles.option, isShown && styles.shown)}
            >
              <Stack gap="xs">
                <Muted>{title}</Muted>
                <h3 className={styles.name}>{subject}</h3>
              </Stack>
              <dl>
                <Detail label={total.label} figure>
                  {total.value}
                </Detail>
              </dl>
              <dl className={styles.values}>
                {values.map(({ label, value }) => (
                  <Detail key={label} label={label}>
                    {value}
                  </Detail>
                ))}
              </dl>
              <ul className={styles.products}>
                {products.map(({ name, quantities }, index) => (
                  <li key={index}>
                    {name} <Muted>({quantities.join(' / ')})</Muted>
                  </li>
                ))}
                {product_count > products.length && (
                  <li>{say('moreProducts', { count: product_count - products.length })}</li>
                )}
              </ul>
              <Button style={{ minWidth: 0 }} disabledFocusable={isShown} onClick={() => onShow(option)}>
                {say(isShown ? 'optionIsShown' : 'showOption')}
              </Button>
            </div>
          );
        })}
      </div>
    </Card>
  );
}
