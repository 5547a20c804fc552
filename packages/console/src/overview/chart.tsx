import { Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Panel } from '../layout/page.tsx';

export interface Bar {
  label: string;
  value: number;
}

export function Chart({
  title,
  summary,
  bars,
  colour,
  format,
}: {
  title: string;
  summary: string;
  bars: Bar[];
  colour: string;
  format: (value: number) => string;
}): ReactNode {
  const [pointed, setPointed] = useState<Bar>();
  const peak = Math.max(...bars.map((bar) => bar.value));
  const words = (bar: Bar): string => `${bar.label}: ${format(bar.value)}`;
  return (
    <Panel title={title} actions={<Text c="dimmed">{pointed ? words(pointed) : summary}</Text>}>
      <div>
        <Text size="xs" c="dimmed">
          {peak > 0 ? format(peak) : 'Nothing in this period'}
        </Text>
        <div
          className="chart"
          role="img"
          aria-label={
            bars
              .filter((bar) => bar.value > 0)
              .map(words)
              .join('; ') || 'Empty'
          }
          onPointerLeave={() => setPointed(undefined)}
        >
          {bars.map((bar, index) => (
            <div key={index} onPointerEnter={() => setPointed(bar)}>
              {bar.value > 0 && (
                <span
                  style={{
                    height: `max(2px, ${(100 * bar.value) / peak}%)`,
                    background: `var(--mantine-color-${colour}-5)`,
                  }}
                />
              )}
            </div>
          ))}
        </div>
        <Group justify="space-between" mt={4}>
          {[0, bars.length >> 1, -1].map((index) => (
            <Text key={index} size="xs" c="dimmed">
              {bars.at(index)?.label}
            </Text>
          ))}
        </Group>
      </div>
    </Panel>
  );
}
