export interface ContractsTables {}
