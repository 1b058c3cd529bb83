export interface BroadcastsTables {}
