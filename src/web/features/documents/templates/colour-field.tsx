import { makeStyles } from '@fluentui/react-components';
import { type ReactNode, useCallback } from 'react';
import { BUILT_IN_LAYOUT, HEX_COLOUR, layoutSchema } from '../../../../core/reference/templates/layout.ts';
import { TextField } from '../../../foundation/controls/inputs/fields.tsx';
import type { Binding } from '../../../foundation/controls/inputs/use-form.ts';

const useStyles = makeStyles({
  swatch: { width: '28px', height: '28px', padding: 0, border: 'none', backgroundColor: 'transparent' },
});

/** A colour that is typed, pasted with or without its "#", or picked. */
export function ColourField({ value, onChange, conflict }: Binding<string>): ReactNode {
  const styles = useStyles();
  const shown = HEX_COLOUR.test(value) ? value : BUILT_IN_LAYOUT.colour;
  // React's onChange fires at every step of a drag, and each colour draws a preview. The browser's own fires at its end.
  const watchPicker = useCallback(
    (picker: HTMLInputElement) => {
      const pick = (): void => onChange(picker.value);
      picker.value = shown;
      picker.addEventListener('change', pick);
      return () => picker.removeEventListener('change', pick);
    },
    [onChange, shown],
  );
  return (
    <TextField
      label="Colour"
      required
      {...{ value, conflict }}
      error={layoutSchema.shape.colour.safeParse(value).error?.issues[0]?.message}
      onChange={(typed) => onChange(HEX_COLOUR.test(`#${typed.trim()}`) ? `#${typed.trim()}` : typed)}
      contentAfter={<input ref={watchPicker} type="color" aria-label="Pick from a palette" className={styles.swatch} />}
    />
  );
}
