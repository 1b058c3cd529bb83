export interface GridsTables {}
