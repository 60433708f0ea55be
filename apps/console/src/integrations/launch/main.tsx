import type { LaunchData } from '@cybershield/core';
import { Loading } from '@cybershield/ui';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import '../../kit/styles.css';
import { launchApi, type LaunchApi } from './api';
import { Ended, type Ending } from './ended';
import { fitFrameTo } from './fit-frame';

/** Each view is fetched only by those who are shown it. */
async function viewOf(launch: LaunchData, api: LaunchApi): Promise<ReactNode> {
  switch (launch.view) {
    case 'learner': {
      const { Learner } = await import('./learner');
      return <Learner api={api} launch={launch} />;
    }
    case 'preview': {
      const { Preview } = await import('./preview');
      return <Preview api={api} launch={launch} />;
    }
    case 'teacher': {
      const { Teacher } = await import('./teacher/teacher');
      return <Teacher api={api} launch={launch} />;
    }
    case 'picker': {
      const { Picker } = await import('./picker/picker');
      return <Picker api={api} acceptsMany={launch.acceptsMany} brand={launch.brand} />;
    }
  }
}

function start(element: HTMLElement, launch: LaunchData) {
  const show = (view: ReactNode) => root.render(<main>{view}</main>);
  const end = (why: Ending) => show(<Ended why={why} view={launch.view} />);
  const root = createRoot(element, {
    onUncaughtError(error) {
      reportError(error);
      end('BROKEN');
    },
  });
  // The picker is in a dialog of the LMS's own size, and keeps its buttons in sight there.
  if (launch.view !== 'picker') fitFrameTo(element);
  show(<Loading />);
  viewOf(launch, launchApi(launch.pass, end)).then(show, () => end('BROKEN'));
}

const root = document.getElementById('root');
const data = document.getElementById('launch-data');
// The pass does not stay in the page.
data?.remove();
if (root && data) start(root, JSON.parse(data.textContent) as LaunchData);
