import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  primaryColor: 'indigo',
  primaryShade: 7,
  defaultRadius: 'md',
  respectReducedMotion: true,
  cursorType: 'pointer',
  colors: {
    dark: [
      '#e6e8ee',
      '#c3c7d1',
      '#a3a9b7',
      '#7d8494',
      '#323744',
      '#292d38',
      '#20242d',
      '#181b22',
      '#111318',
      '#0c0d11',
    ],
  },
  headings: { fontWeight: '650', sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1rem' } } },
  components: {
    Modal: {
      defaultProps: {
        closeButtonProps: { 'aria-label': 'Close' },
        size: 'lg',
        transitionProps: { duration: 0 },
      },
    },
    Paper: { defaultProps: { withBorder: true } },
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { size: 'sm' } },
  },
});

/** The library's own greys and reds fall short of WCAG's contrast. */
export const colours: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5c6472',
    '--mantine-color-error': '#c92a2a',
    '--mantine-color-anchor': '#364fc7',
  },
  dark: { '--mantine-color-error': '#ff8787', '--mantine-color-anchor': '#91a7ff' },
});
