import { Area, Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { formatNumber } from './count';

export interface Series<Key extends string> {
  key: Key;
  name: string;
  colour: string;
  /** A line's pattern, so that colour is not its only sign. */
  dashes?: string;
}

export interface Figures<Key extends string> {
  title: string;
  series: Series<Key>[];
  points: (Record<Key, number> & { label: string })[];
}

interface PlotProps<Key extends string> extends Figures<Key> {
  /** A level is an amount that stands, rather than things that happen. */
  shape: 'bars' | 'level' | 'lines';
  isPercent?: boolean;
}

const AXIS = {
  axisLine: false,
  tickLine: false,
  tick: { fill: 'var(--color-muted)', fontSize: 12 },
};
const TOOLTIP = {
  background: 'var(--color-surface)',
  borderColor: 'var(--color-line)',
  borderRadius: 12,
  fontSize: 14,
};
const PERCENT = { domain: [0, 100], unit: '%' };

function draw({ key, name, colour, dashes }: Series<string>, shape: PlotProps<string>['shape']) {
  const shared = { dataKey: key, name, fill: colour, isAnimationActive: false };
  const stroked = { ...shared, stroke: colour, strokeWidth: 2, strokeDasharray: dashes };
  if (shape === 'lines') return <Line key={key} {...stroked} dot={false} />;
  if (shape === 'level') return <Area key={key} {...stroked} type="step" fillOpacity={0.12} />;
  return <Bar key={key} {...shared} radius={[2, 2, 0, 0]} maxBarSize={56} />;
}

export function Plot<Key extends string>(props: PlotProps<Key>) {
  return (
    // Once the window narrows, the last drawing and its tooltip would widen the page.
    <div className="-m-1 overflow-x-clip p-1">
      <ComposedChart
        responsive
        data={props.points}
        aria-label={`${props.title}. The arrow keys read out each figure.`}
        width="100%"
        height={224}
        barGap={0}
        margin={{ top: 8, right: 4 }}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis dataKey="label" minTickGap={28} {...AXIS} />
        <YAxis
          width="auto"
          allowDecimals={false}
          tickFormatter={formatNumber}
          {...AXIS}
          {...(props.isPercent && PERCENT)}
        />
        <Tooltip
          isAnimationActive={false}
          contentStyle={TOOLTIP}
          itemStyle={{ color: 'var(--color-ink)', padding: 0 }}
          cursor={{ stroke: 'var(--color-edge)' }}
        />
        {props.series.map((each) => draw(each, props.shape))}
      </ComposedChart>
    </div>
  );
}
