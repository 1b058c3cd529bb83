import type { ComponentType } from 'react';
import type { Permission } from '../../../core/foundation/api/operation.ts';

export interface ScreenRoute {
  path: string;
  /** A public screen stands alone. Any other is shown in the main layout. */
  permission: Permission;
  /** Each screen is a chunk of its own, loaded when it is first shown. */
  load: () => Promise<{ default: ComponentType }>;
}
