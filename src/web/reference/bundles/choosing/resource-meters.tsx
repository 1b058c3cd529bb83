import { makeStyles, ProgressBar, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { formatCount } from '../../../../core/foundation/text/words.ts';
import { amountOf, optionsIn } from '../../../../core/reference/bundles/definition.ts';
import type { OpenBundle } from '../../../../core/reference/bundles/open-bundle.ts';
import type { Configuration } from '../../../../core/reference/configurator/model.ts';

const useStyles = makeStyles({
  list: {
    display: 'flex',
    flexWrap: 'wrap',
    gap: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalL}`,
    // It stays in sight while the options scroll, since a click far down the list changes it.
    position: 'sticky',
    top: 0,
    zIndex: 1,
    backgroundColor: tokens.colorNeutralBackground1,
    margin: 0,
    padding: `${tokens.spacingVerticalXS} 0`,
    listStyleType: 'none',
    fontSize: tokens.fontSizeBase200,
    fontVariantNumeric: 'tabular-nums',
  },
  meter: { display: 'grid', gap: tokens.spacingVerticalXXS, alignContent: 'start' },
});

/** What options use up is shown against what there is. What only the customer uses, such as ports, is just counted. */
export function ResourceMeters({
  bundle,
  configuration,
}: {
  bundle: OpenBundle;
  configuration: Configuration;
}): ReactNode {
  const styles = useStyles();
  const { engine, words, definition } = bundle;
  const uses = engine.resources(configuration).filter(({ provided }) => provided > 0);
  if (uses.length === 0) return null;
  const options = optionsIn(definition);
  return (
    <ul aria-label="Capacity" className={styles.list}>
      {uses.map(({ resource, used, provided }) => (
        <li key={resource} className={styles.meter}>
          {options.some((option) => amountOf(option.uses, resource) > 0) ? (
            <>
              {formatCount(used)} of {words.amount(resource, provided)}
              <ProgressBar aria-hidden value={used} max={provided} />
            </>
          ) : (
            words.amount(resource, provided)
          )}
        </li>
      ))}
    </ul>
  );
}
