import '@mantine/core/styles.css';
import './shell/console.css';
import { MantineProvider } from '@mantine/core';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { BASE, pageSettings } from './page-settings.ts';
import { arrive } from './session/arrive.ts';
import { Gate } from './session/gate.tsx';
import { PLACES } from './shell/places.ts';
import { colours, theme } from './shell/theme.ts';

// The scroll lock of dialogs looks for the nonce under this name.
Object.assign(globalThis, { __webpack_nonce__: pageSettings.nonce });

// The first page's code travels while the caller is being identified.
void PLACES.find(({ path }) => BASE + path === location.pathname)?.load();

void arrive().then((failure) =>
  createRoot(document.querySelector('#root')!).render(
    <MantineProvider
      theme={theme}
      cssVariablesResolver={colours}
      defaultColorScheme="auto"
      getStyleNonce={() => pageSettings.nonce}
    >
      <Router base={BASE}>
        <Gate failure={failure} />
      </Router>
    </MantineProvider>,
  ),
);
