export interface QuotesTables {}
