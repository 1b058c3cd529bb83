import { makeStyles, tokens } from '@fluentui/react-components';
import { Fragment, type ReactNode, useId, useMemo, useState } from 'react';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { productName } from '../../../../core/reference/bundles/bundle-catalog.ts';
import { chooserOf, type Obstacle, type Step } from '../../../../core/reference/bundles/choosing.ts';
import type { BundleGroup, BundleOption } from '../../../../core/reference/bundles/definition.ts';
import { offersOf } from '../../../../core/reference/bundles/offers.ts';
import type { BundleShelf } from '../../../../core/reference/bundles/open-bundle.ts';
import { describeGroupBounds } from '../../../../core/reference/bundles/rule-words.ts';
import type { Selection } from '../../../../core/reference/bundles/selection.ts';
import type { Choice } from '../../../../core/reference/configurator/model.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { OptionRow } from './option-row.tsx';
import { orRefusal } from './or-refusal.ts';
import { ResourceMeters } from './resource-meters.tsx';

const useStyles = makeStyles({
  group: { minWidth: 0, margin: 0, padding: 0, border: 'none' },
  legend: { padding: 0 },
  nested: {
    margin: `0 0 ${tokens.spacingVerticalS} ${tokens.spacingHorizontalL}`,
    paddingLeft: tokens.spacingHorizontalM,
    borderLeft: `2px solid ${tokens.colorNeutralStroke2}`,
  },
  summary: { cursor: 'pointer', color: tokens.colorBrandForegroundLink, padding: `${tokens.spacingVerticalXS} 0` },
});

interface Props {
  shelf: BundleShelf;
  selection: Selection;
  onChange: (selection: Selection) => void;
}

/** What the last click did beyond the option that was clicked. It is dropped once the selection moves on. */
interface Outcome {
  selection: Selection;
  optionId: string;
  alsoChanges?: string[];
  refusal?: Obstacle;
}

function NestedBundle(props: Props): ReactNode {
  const styles = useStyles();
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={styles.nested} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className={styles.summary}>Configure {productName(props.shelf.catalog, props.selection.sku)}</summary>
      {isOpen && <BundlePanel {...props} />}
    </details>
  );
}

/** A bundle's options, for the seller and for the admin's preview. Every click leads to a valid selection. */
export function BundlePanel({ shelf, selection, onChange }: Props): ReactNode {
  const styles = useStyles();
  const panelId = useId();
  const chooser = useMemo(() => chooserOf(shelf, selection), [shelf, selection]);
  const groups = useMemo(() => orRefusal(() => offersOf(chooser, selection)), [chooser, selection]);
  const [last, setLast] = useState<Outcome>();
  const outcome = last?.selection === selection ? last : undefined;
  if (groups instanceof AppError) return <Banner intent="error">{groups.message}</Banner>;

  function take({ id }: BundleOption, step: Step): void {
    setLast({ ...step, optionId: id });
    onChange(step.selection);
  }

  function pick(group: BundleGroup, option: BundleOption, choice: Choice): void {
    const result = orRefusal(() => chooser.pick(group, option, choice));
    if ('selection' in result) return take(option, result);
    const refusal = result instanceof AppError ? { reason: result.message } : result;
    setLast({ selection, optionId: option.id, refusal });
  }

  function nestedPanel({ id }: BundleOption): ReactNode {
    const inner = selection.nested.get(id);
    const change = (changed: Selection): void =>
      onChange({ ...selection, nested: new Map(selection.nested).set(id, changed) });
    return inner && <NestedBundle shelf={shelf} selection={inner} onChange={change} />;
  }

  return (
    <Stack>
      <ResourceMeters bundle={chooser.bundle} configuration={selection.configuration} />
      {groups.map(({ group, offers }) => (
        <fieldset key={group.id} className={styles.group}>
          <legend className={styles.legend}>
            <strong>{group.name}</strong> <Muted>{describeGroupBounds(group)}</Muted>
          </legend>
          {offers.map((offer) => {
            const own = outcome?.optionId === offer.option.id ? outcome : undefined;
            return (
              <Fragment key={offer.option.id}>
                <OptionRow
                  offer={offer}
                  catalog={shelf.catalog}
                  radioName={group.min === 1 && group.max === 1 ? `${panelId}-${group.id}` : undefined}
                  refusal={own?.refusal}
                  onPick={(choice) => pick(group, offer.option, choice)}
                  onStep={(step) => take(offer.option, step)}
                />
                {own?.alsoChanges?.[0] && (
                  <Banner intent="info">To allow this, Headroom had to {listOf(own.alsoChanges)}.</Banner>
                )}
                {nestedPanel(offer.option)}
              </Fragment>
            );
          })}
        </fieldset>
      ))}
    </Stack>
  );
}
