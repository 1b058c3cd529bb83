import {
  Button,
  Field,
  FieldContextProvider,
  Input,
  makeStyles,
  Radio,
  RadioGroup,
  tokens,
} from '@fluentui/react-components';
import type { PointerEvent, ReactNode } from 'react';
import type { Locale } from '../../../core/features/documents/messages/locale.ts';
import {
  MAX_SIGNATURE_POINTS,
  type Point,
  type Signature,
  SIGNATURE_BOX,
} from '../../../core/features/documents/signature.ts';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';

export const NO_SIGNATURE: Signature = { kind: 'TYPED', text: '' };
const NO_DRAWING: Signature = { kind: 'DRAWN', strokes: [] };
const { width, height } = SIGNATURE_BOX;

const useStyles = makeStyles({
  pad: {
    width: '100%',
    outline: `1px solid ${tokens.colorNeutralStrokeAccessible}`,
    borderRadius: tokens.borderRadiusMedium,
    touchAction: 'none',
    cursor: 'crosshair',
    fill: 'none',
    stroke: tokens.colorNeutralForeground1,
    strokeWidth: '4px',
    strokeLinecap: 'round',
    strokeLinejoin: 'round',
  },
  typed: { fontStyle: 'italic', fontSize: tokens.fontSizeBase600 },
});

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const box = currentTarget.getBoundingClientRect();
  const within = (share: number, size: number): number => Math.round(Math.min(1, Math.max(0, share)) * size);
  return [within((clientX - box.left) / box.width, width), within((clientY - box.top) / box.height, height)];
}

function Pad({
  label,
  strokes,
  onChange,
}: {
  label: string;
  strokes: Point[][];
  onChange: (strokes: Point[][]) => void;
}): ReactNode {
  const hasRoom = strokes.flat().length < MAX_SIGNATURE_POINTS;
  function begin(event: PointerEvent): void {
    if (!event.isPrimary || !hasRoom) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    onChange([...strokes, [pointOf(event)]]);
  }
  function extend(event: PointerEvent): void {
    const last = strokes.at(-1);
    const isDrawing = event.isPrimary && event.currentTarget.hasPointerCapture(event.pointerId);
    if (last && isDrawing && hasRoom) onChange(strokes.with(-1, [...last, pointOf(event)]));
  }
  return (
    <svg
      role="img"
      aria-label={label}
      className={useStyles().pad}
      viewBox={`0 0 ${width} ${height}`}
      onPointerDown={begin}
      onPointerMove={extend}
    >
      {strokes.map((points, index) => (
        // The first point is repeated, so that a tap leaves a dot.
        <polyline key={index} points={[points[0], ...points].join(' ')} />
      ))}
    </svg>
  );
}

/** The signature can also be typed, which is how keyboard and screen reader users sign. */
export function SignatureField({
  value,
  onChange,
  error,
  locale: { say },
}: Binding<Signature> & { locale: Locale }): ReactNode {
  const styles = useStyles();
  const isTyped = value.kind === 'TYPED';
  return (
    <Field
      label={say('signature')}
      required
      validationMessage={error}
      hint={say(isTyped ? 'typeSignatureHint' : 'drawSignatureHint')}
    >
      <Stack gap="xs">
        <FieldContextProvider value={undefined}>
          <Row spread>
            <RadioGroup
              layout="horizontal"
              value={value.kind}
              onChange={() => onChange(isTyped ? NO_DRAWING : NO_SIGNATURE)}
            >
              <Radio value="TYPED" label={say('typeSignature')} />
              <Radio value="DRAWN" label={say('drawSignature')} />
            </RadioGroup>
            {!isTyped && (
              <Button size="small" onClick={() => onChange(NO_DRAWING)}>
                {say('clear')}
              </Button>
            )}
          </Row>
        </FieldContextProvider>
        {isTyped ? (
          <Input
            size="large"
            input={{ className: styles.typed }}
            value={value.text}
            onChange={(_event, { value: text }) => onChange({ kind: 'TYPED', text })}
          />
        ) : (
          <Pad
            label={say('signature')}
            strokes={value.strokes}
            onChange={(strokes) => onChange({ kind: 'DRAWN', strokes })}
          />
        )}
      </Stack>
    </Field>
  );
}
