interface ValueOfType {
  text: string;
  /** Text in which the marks that protect leading zeros from a spreadsheet are dropped. */
  sku: string;
  /** A decimal string, zero or more, with at most 4 decimals. */
  money: string;
  /** A decimal string from 0 to 100. */
  percent: string;
  whole: number;
  /** `YYYY-MM-DD`. */
  date: string;
  /** An ISO 4217 code. Without such a cell it is the chosen one, the amount's, or that of a header such as "Price (EUR)". */
  currency: string;
  boolean: boolean;
  /** A key of the column's `labels`. */
  choice: string;
}

export type ColumnType = keyof ValueOfType;

/** Plain data, so that it can be handed to a worker. */
export interface TableColumn {
  label: string;
  type: ColumnType;
  /** Headers besides the key and the label. Case, accents, spaces and punctuation do not count. */
  aliases?: readonly string[];
  /** The table must have the column, and every row a value in it. With `header`, its cells may be empty. */
  required?: boolean | 'header';
  /** A cell that cannot be read does not refuse its row. The caller finds it among the row's `faults`, if it matters. */
  lenient?: boolean;
  /** For a `choice`: a cell may hold the key or its label. */
  labels?: Readonly<Record<string, string>>;
  /** The longest text or the largest whole number. */
  max?: number;
  /** A figure may be below zero, as on a credit. */
  isSigned?: boolean;
}

/** Declare them `as const satisfies TableColumns`, and the rows are typed. */
export type TableColumns = Readonly<Record<string, TableColumn>>;

type ValueOf<Column extends TableColumn> = Column extends { labels: infer Labels }
  ? keyof Labels & string
  : ValueOfType[Column['type']];

type RequiredKey<Columns extends TableColumns> = {
  [Key in keyof Columns]: Columns[Key] extends { required: true } ? Key : never;
}[keyof Columns];

export type RowValues<Columns extends TableColumns> = { [Key in RequiredKey<Columns>]: ValueOf<Columns[Key]> } & {
  [Key in Exclude<keyof Columns, RequiredKey<Columns>>]?: ValueOf<Columns[Key]>;
};

export const SKU_COLUMN = {
  label: 'SKU',
  type: 'sku',
  required: true,
  max: 100,
  aliases:
    `part number, part no, part, product code, product sku, product id, item code, item number, item no, sku code,
    sku id, sku number, product2 product code, stock keeping unit, article, article number, code, artikelnummer, artikelnr, artnr, référence, 品番`.split(
      ',',
    ),
} as const satisfies TableColumn;

export const QUANTITY_COLUMN = {
  label: 'Quantity',
  type: 'whole',
  aliases: ['qty', 'units', 'count', 'menge', 'anzahl', 'quantité', 'cantidad', '数量'],
} as const satisfies TableColumn;
