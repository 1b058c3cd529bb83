import { createRoot } from 'react-dom/client';
import { createStandaloneHost } from '../../standalone/standalone-host.tsx';
import type { Boot } from '../core/shell/boot.ts';
import { App } from './shell/app.tsx';
import { type Host, installHost } from './shell/host.ts';
import './base.css';
import '../../embed/frame.css';

async function chooseHost(boot: Boot): Promise<Host> {
  switch (boot.host) {
    case 'standalone':
      return createStandaloneHost();
    case 'canvas':
      return (await import('../../embed/canvas/canvas-host.tsx')).createCanvasHost(boot);
    case 'rpc':
      return (await import('../../embed/rpc/rpc-host.tsx')).createRpcHost(boot.parentOrigin);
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
