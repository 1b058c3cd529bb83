import { Button, Checkbox } from '@fluentui/react-components';
import { ArrowDownRegular } from '@fluentui/react-icons/svg/arrow-down';
import { ArrowUpRegular } from '@fluentui/react-icons/svg/arrow-up';
import type { ReactNode } from 'react';
import { REQUIRED_SECTIONS, SECTION_LABELS, type SectionName } from '../../../../core/reference/templates/layout.ts';
import { ConflictNote } from '../../../foundation/controls/editing/conflict-note.tsx';
import type { Binding } from '../../../foundation/controls/inputs/use-form.ts';
import { Row, Stack } from '../../../foundation/controls/layout/layout.tsx';

const SECTIONS = Object.keys(SECTION_LABELS) as SectionName[];
const MOVES = [
  { way: 'up', step: -1, Icon: ArrowUpRegular },
  { way: 'down', step: 1, Icon: ArrowDownRegular },
];

/** The printed sections in their order, and then those that are left out. */
export function SectionList({ value, onChange, conflict }: Binding<SectionName[]>): ReactNode {
  const without = (section: SectionName): SectionName[] => value.filter((other) => other !== section);
  return (
    <Stack gap="xs">
      {[...new Set([...value, ...SECTIONS])].map((section, index) => (
        <Row key={section} spread>
          <Checkbox
            label={SECTION_LABELS[section]}
            checked={index < value.length}
            disabled={REQUIRED_SECTIONS.includes(section)}
            onChange={(_event, { checked }) => onChange(checked ? [...value, section] : without(section))}
          />
          {index < value.length && (
            <Row gap="xs">
              {MOVES.map(({ way, step, Icon }) => (
                <Button
                  key={way}
                  size="small"
                  appearance="subtle"
                  icon={<Icon />}
                  aria-label={`Move ${SECTION_LABELS[section]} ${way}`}
                  disabledFocusable={value[index + step] === undefined}
                  onClick={() => onChange(without(section).toSpliced(index + step, 0, section))}
                />
              ))}
            </Row>
          )}
        </Row>
      ))}
      <ConflictNote conflict={conflict} label="the sections" />
    </Stack>
  );
}
