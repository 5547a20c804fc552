import type { ActivityBucket, ActivityQuery, AmbitClient } from '@ambit/client';
import { Anchor, Group, Paper, SimpleGrid, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Filter, useFilter } from '../layout/filters.tsx';
import { count, duration } from '../layout/format.tsx';
import { Page } from '../layout/page.tsx';
import { Loaded } from '../layout/states.tsx';
import { RunRows } from '../runs/run-rows.tsx';
import { useSession } from '../session/session.ts';
import { Chart, type Bar } from './chart.tsx';

const DAY_MS = 86_400_000;
const DAY = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });
const TIME = new Intl.DateTimeFormat('en', { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
const LAST_DAY: ActivityQuery = { bucket: 'hour', count: 24 };
const PERIODS = new Map<string, ActivityQuery>([
  ['30m', { bucket: 'minute', count: 30 }],
  ['7d', { bucket: 'day', count: 7 }],
  ['30d', { bucket: 'day', count: 30 }],
]);

async function tokensByDay(client: AmbitClient, length: number): Promise<Bar[]> {
  const days = Array.from({ length }, (_, index) =>
    new Date(Date.now() - (length - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
  const { data } = await client.usage.list({ groupBy: ['day'], from: days[0], limit: length + 1 });
  const used = new Map(data.map((row) => [row.day, row.inputTokens + row.outputTokens]));
  return days.map((day) => ({ label: DAY.format(new Date(day)), value: used.get(day) ?? 0 }));
}

const sum = (bars: Bar[]): number => bars.reduce((total, bar) => total + bar.value, 0);

function Charts({
  buckets,
  tokens,
  axis,
}: {
  buckets: ActivityBucket[];
  tokens: Bar[];
  axis: Intl.DateTimeFormat;
}): ReactNode {
  const bars = (field: 'runs' | 'failed' | 'medianWaitMs'): Bar[] =>
    buckets.map((bucket) => ({ label: axis.format(new Date(bucket.start)), value: bucket[field] ?? 0 }));
  const [runs, failed] = [bars('runs'), bars('failed')];
  const isCapped = buckets.some((bucket) => bucket.capped);
  const waitMs = buckets.findLast((bucket) => bucket.medianWaitMs !== null)?.medianWaitMs;
  const figures = {
    Runs: count(sum(runs)) + (isCapped ? '+' : ''),
    'Failure rate': sum(runs) === 0 || isCapped ? '—' : `${((100 * sum(failed)) / sum(runs)).toFixed(1)}%`,
    'Latest median wait': waitMs == null ? '—' : duration(waitMs),
    'Tokens today': count(tokens.at(-1)!.value),
  };
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 4 }}>
        {Object.entries(figures).map(([name, figure]) => (
          <Paper key={name} px="lg" py="md">
            <Text c="dimmed">{name}</Text>
            <Text fz={26} fw={650}>
              {figure}
            </Text>
          </Paper>
        ))}
      </SimpleGrid>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Chart
          title="Runs"
          summary={isCapped ? 'The tallest bars are cut off' : 'By creation time'}
          bars={runs}
          colour="indigo"
          format={count}
        />
        <Chart
          title="Failures"
          summary={`${count(sum(failed))}${isCapped ? ' or more' : ' in all'}`}
          bars={failed}
          colour="red"
          format={count}
        />
        <Chart
          title="Waiting time"
          summary="Median, until a worker starts"
          bars={bars('medianWaitMs')}
          colour="orange"
          format={duration}
        />
        <Chart
          title="Tokens"
          summary={`${count(sum(tokens))} in ${tokens.length} days`}
          bars={tokens}
          colour="teal"
          format={count}
        />
      </SimpleGrid>
    </>
  );
}

export default function Overview(): ReactNode {
  const { client } = useSession();
  const period = PERIODS.get(useFilter('period')[0] ?? '') ?? LAST_DAY;
  const isDaily = period.bucket === 'day';
  const query = useQuery({
    queryKey: ['overview', period],
    queryFn: () => Promise.all([client.activity(period), tokensByDay(client, isDaily ? period.count : 14)]),
    refetchInterval: 15_000,
  });
  return (
    <Page
      title="Overview"
      about="What this Workspace's Agents have been doing."
      actions={
        <Filter
          name="period"
          label="Period"
          any="Last 24 hours"
          options={[
            ['30m', 'Last 30 minutes'],
            ['7d', 'Last 7 days'],
            ['30d', 'Last 30 days'],
          ]}
        />
      }
    >
      <Loaded query={query}>
        {([{ buckets }, tokens]) => <Charts buckets={buckets} tokens={tokens} axis={isDaily ? DAY : TIME} />}
      </Loaded>
      <Group justify="space-between" mt="xs">
        <Title order={2}>Latest Runs</Title>
        <Anchor component={Link} href="/runs">
          All Runs
        </Anchor>
      </Group>
      <RunRows label="Latest Runs" filter={{}} limit={5} />
    </Page>
  );
}
