/** What the tab tells the frame that opened it. */
export type TabMessage = { type: 'headroom.ask-session' } | { type: 'headroom.moved'; place: string };

/** The frame's answer. The token passes between two windows of Headroom's own origin, and is never in an address. */
export interface SessionMessage {
  type: 'headroom.session';
  token: string | null;
  opportunityId: string | null;
  /** Something was typed in the frame that it could not save. */
  hasUnsavedWork: boolean;
}
