export interface ApprovalsTables {}
