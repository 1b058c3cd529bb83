export interface WorkbenchTables {}
