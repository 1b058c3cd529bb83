export interface CostsTables {}
