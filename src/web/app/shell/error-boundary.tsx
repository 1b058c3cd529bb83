import { Button } from '@fluentui/react-components';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../../../core/foundation/api/errors.ts';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';

export function ErrorScreen({ message, onRetry }: { message: string; onRetry: () => void }): ReactNode {
  return (
    <div role="alert">
      <EmptyState title="Something went wrong." action={<Button onClick={onRetry}>Try again</Button>}>
        {message}
      </EmptyState>
    </div>
  );
}

interface Props {
  /** The failure is forgotten when this changes. */
  resetKey?: string;
  children: ReactNode;
}

interface State {
  failure: string | null;
  resetKey?: string;
}

/** React never asks again for a script that failed to load, as one does after a new build. Only a reload mends that. */
const isMissingScript = (message: string): boolean => /imported module|module script/i.test(message);

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { failure: null };

  static getDerivedStateFromError(error: unknown): State {
    return { failure: messageOf(error) };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { failure: null, resetKey };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === null) return this.props.children;
    const retry = (): void => (isMissingScript(failure) ? location.reload() : this.setState({ failure: null }));
    return <ErrorScreen message={failure} onRetry={retry} />;
  }
}
