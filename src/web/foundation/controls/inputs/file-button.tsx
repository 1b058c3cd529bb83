import { Button, type ButtonProps } from '@fluentui/react-components';
import { type ReactNode, useRef } from 'react';

interface Props extends Pick<ButtonProps, 'appearance' | 'size' | 'disabled'> {
  label: string;
  accept?: string;
  onFile?: (file: File) => void;
  /** In place of `onFile`, to let several be chosen at once. */
  onFiles?: (files: File[]) => void;
}

export function FileButton({ label, accept, onFile, onFiles, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={onFiles !== undefined}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          if (files[0]) {
            onFile?.(files[0]);
            onFiles?.(files);
          }
          // Otherwise choosing the same file again would not be noticed.
          target.value = '';
        }}
      />
    </>
  );
}
