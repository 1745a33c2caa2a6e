import '@cloudscape-design/global-styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { loadConfig } from './api/config';
import './api/zod-settings';
import { App } from './app';
import { registerWorker } from './push/register-worker';
import './theme/base.css';
import { startTheme } from './theme/theme';

startTheme();
registerWorker();

void loadConfig().then(() => {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
