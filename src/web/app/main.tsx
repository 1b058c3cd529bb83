import { createRoot } from 'react-dom/client';
import { createStandaloneHost } from '../../../standalone/standalone-host.tsx';
import type { Boot } from '../../core/foundation/host/boot.ts';
import { type Host, installHost } from '../foundation/host/host.ts';
import { App } from './app.tsx';
import './base.css';
import '../../../embed/frame.css';

async function chooseHost(boot: Boot): Promise<Host> {
  switch (boot.host) {
    case 'standalone':
      return createStandaloneHost();
    case 'canvas':
      return (await import('../../../embed/canvas/canvas-host.tsx')).createCanvasHost(boot);
    case 'tab':
      return (await import('../../../embed/full-screen/tab-host.tsx')).createTabHost();
    case 'rpc':
      return (await import('../../../embed/rpc/rpc-host.tsx')).createRpcHost(boot.parentOrigin);
  }
}

const root = document.getElementById('root');
if (!root?.dataset.boot) throw new Error('This page was not sent by a Headroom server.');
const boot = JSON.parse(root.dataset.boot) as Boot;
delete root.dataset.boot;

void chooseHost(boot).then((host) => {
  installHost(host);
  createRoot(root).render(<App nonce={boot.nonce} />);
});
