import { makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  Bar,
  BarChart,
  CartesianGrid,
  Legend,
  Rectangle,
  ReferenceLine,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  type XAxisProps,
  YAxis,
} from 'recharts';
import { formatFigure } from '../../../core/features/reports/chart-table.ts';
import type { BarPart, ChartData } from '../../../core/features/reports/operations.ts';
import { type Chart, UNIT_LABELS } from '../../../core/features/reports/reports.ts';
import { Muted } from '../../foundation/controls/layout/layout.tsx';

const COLOURS = [
  tokens.colorBrandStroke1,
  tokens.colorPaletteMarigoldBorderActive,
  tokens.colorPaletteLightTealBorderActive,
  tokens.colorPaletteLavenderBorderActive,
  tokens.colorPaletteLightGreenBorderActive,
  tokens.colorPalettePinkBorderActive,
  tokens.colorPaletteSteelBorderActive,
  tokens.colorPaletteBrassBorderActive,
];
const TEXT = { fill: tokens.colorNeutralForeground2, fontSize: 12 };
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

const useStyles = makeStyles({
  tip: {
    display: 'grid',
    padding: tokens.spacingHorizontalM,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground1,
    boxShadow: tokens.shadow8,
    fontVariantNumeric: 'tabular-nums',
  },
  legend: { color: tokens.colorNeutralForeground2 },
});

interface Props {
  chart: Chart;
  data: ChartData;
  onOpen: (part: BarPart) => void;
}

type Drawn = ChartData['bars'][number] & { span: [number, number]; isStep: boolean };

/** Floats serve only for drawing. In a waterfall, each step hangs from where the one before it ended. */
function drawn({ bars }: ChartData): Drawn[] {
  let level = 0;
  return bars.map((bar, index) => {
    const isStep = index > 0 && index < bars.length - 1;
    const start = isStep ? level : 0;
    level = start + Number(bar.total);
    return { ...bar, isStep, span: [Math.min(start, level), Math.max(start, level)] };
  });
}

const LETTER_WIDTH = 7;
const MAX_SLANTED_LETTERS = 24;
/** What the vertical axis and the margins take of the chart's width. */
const BESIDE_BARS = 84;

const shortened = (label: string): string =>
  label.length > MAX_SLANTED_LETTERS ? `${label.slice(0, MAX_SLANTED_LETTERS - 1)}…` : label;

/** Labels lie flat while each fits under its bar in two lines. Otherwise they slant, so that none overlaps the next. */
function labelLayout(labels: string[], chartWidth: number): XAxisProps {
  const room = (chartWidth - BESIDE_BARS) / labels.length;
  const fits = (label: string): boolean =>
    label.length * LETTER_WIDTH < 1.5 * room && label.split(' ').every((word) => word.length * LETTER_WIDTH < room);
  if (labels.every(fits)) return { interval: 0, height: 44 };
  const longest = Math.max(...labels.map((label) => shortened(label).length));
  return {
    angle: -50,
    textAnchor: 'end',
    tickFormatter: shortened,
    interval: Math.floor(18 / room),
    height: 20 + longest * LETTER_WIDTH * 0.75,
  };
}

function Tip({ chart, data, label }: Omit<Props, 'onOpen'> & { label: unknown }): ReactNode {
  const styles = useStyles();
  const bar = data.bars.find((one) => one.label === label);
  if (!bar) return null;
  return (
    <div className={styles.tip}>
      <strong>{bar.label}</strong>
      {bar.values.map(
        (value, index) => value && <span key={index}>{`${data.series[index]}: ${formatFigure(value, chart)}`}</span>,
      )}
      {bar.ratio && <span>{`${chart.ratio}: ${bar.ratio}%`}</span>}
      <Muted>Click to see what is behind it</Muted>
    </div>
  );
}

export default function ReportChart({ chart, data, onOpen }: Props): ReactNode {
  const styles = useStyles();
  const [width, setWidth] = useState(Infinity);
  const bars = drawn(data);
  const ratioOf = (label: string): string => bars.find((bar) => bar.label === label)?.ratio?.concat('%') ?? '';
  const stroke = tokens.colorNeutralStroke2;
  const lookOf = (series: string, colour: number): object => ({
    name: series,
    fill: COLOURS[colour % COLOURS.length],
    maxBarSize: 72,
    isAnimationActive: false,
    cursor: 'pointer',
    onClick: ({ payload }: { payload: Drawn }) =>
      onOpen({ bar: payload.label, series: data.series.length > 1 ? series : undefined }),
  });
  return (
    <ResponsiveContainer width="100%" height={420} onResize={setWidth}>
      <BarChart
        data={bars}
        title={`${chart.title}. The table view has the same figures.`}
        margin={{ top: 12, right: 12, left: 12 }}
        stackOffset="sign"
      >
        <CartesianGrid vertical={false} stroke={stroke} />
        <XAxis
          dataKey="label"
          tick={TEXT}
          stroke={stroke}
          {...labelLayout(
            bars.map(({ label }) => label),
            width,
          )}
        />
        {chart.ratio && (
          <XAxis
            xAxisId="ratio"
            dataKey="label"
            orientation="top"
            height={44}
            axisLine={false}
            tickLine={false}
            tick={{ ...TEXT, fontWeight: 600 }}
            tickFormatter={ratioOf}
            label={{ ...TEXT, value: chart.ratio, position: 'insideTop' }}
          />
        )}
        <YAxis
          tick={TEXT}
          stroke={stroke}
          allowDecimals={chart.unit !== 'count'}
          tickFormatter={(value: number) => compact.format(value)}
          label={{ ...TEXT, value: UNIT_LABELS[chart.unit], angle: -90, position: 'insideLeft' }}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: tokens.colorSubtleBackgroundHover }}
          content={({ label }) => <Tip {...{ chart, data, label }} />}
        />
        {data.series.length > 1 && (
          <Legend itemSorter={null} formatter={(name: string) => <span className={styles.legend}>{name}</span>} />
        )}
        {chart.shape === 'waterfall' ? (
          <Bar
            {...lookOf('Amount', 0)}
            dataKey="span"
            shape={(bar) => <Rectangle {...bar} fill={COLOURS[bars[bar.index]?.isStep ? 1 : 0]} />}
          />
        ) : (
          data.series.map((series, index) => (
            <Bar
              key={series}
              {...lookOf(series, index)}
              dataKey={(bar: Drawn) => Number(bar.values[index] ?? 0)}
              stackId={chart.shape === 'stacked' ? 'all' : undefined}
            />
          ))
        )}
        {data.marks.map(({ after, label }, index) => (
          <ReferenceLine
            key={after}
            x={after}
            position="end"
            stroke={tokens.colorNeutralForeground2}
            strokeDasharray="4 4"
            label={{
              ...TEXT,
              value: label,
              position: index === data.marks.length - 1 && index > 1 ? 'insideTopRight' : 'insideTopLeft',
              dy: index * 18,
            }}
          />
        ))}
      </BarChart>
    </ResponsiveContainer>
  );
}
