import { useState } from 'react';
import type { Command } from '../../../../core/features/line-editor/commands.ts';
import { AppError, messageOf } from '../../../../core/foundation/api/errors.ts';
import type { Editor } from './editor.ts';
import { attempt } from './line-actions.ts';

export interface Typing {
  /** Applies the text at once. Text that is not allowed leaves the quote as it was before the typing began. */
  type: (text: string) => string | undefined;
  cancel: () => void;
}

/** Turns the text into commands. It may first take back what the earlier keystrokes did. */
type TextReader = (text: string, takeBack: () => void) => Command[];

/** One run of typing in one input, which is undone as one step. `type` returns the reason when it refuses the text. */
export function startTyping(editor: Editor, commandsOf: TextReader): Typing {
  const group = {};
  const cancel = (): void => attempt(() => editor.takeBack(group));
  return {
    cancel,
    type(text) {
      try {
        editor.edit(commandsOf(text, cancel), group);
        return undefined;
      } catch (error) {
        cancel();
        return (error instanceof AppError && Object.values(error.fields ?? {})[0]) || messageOf(error);
      }
    },
  };
}

/** For an input that is mounted for as long as the typing lasts. */
export function useTyping(editor: Editor, commandsOf: TextReader): Typing {
  return useState(() => startTyping(editor, commandsOf))[0];
}
