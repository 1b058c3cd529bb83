export interface DocumentsTables {}
