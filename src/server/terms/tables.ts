export interface TermsTables {}
