import {
  CyberFlashcards,
  CyberProvider,
  CyberQuiz,
  useCourseProgress,
  useLearnerCertificates,
} from '@cybershield/player';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Entitlement() {
  const progress = useCourseProgress('cybershield-basics');
  const { certificates } = useLearnerCertificates();
  return <p>{`Modules: ${progress?.completedModules}. Certificates: ${certificates.length}.`}</p>;
}

/** A customer's React application, which composes the pieces itself. */
function App({ server }: { server?: string }) {
  const [person, setPerson] = useState(1);
  const [passed, setPassed] = useState<string[]>([]);
  return (
    <CyberProvider
      server={server}
      getToken={async () =>
        (await (await fetch(`/token?person=${person}`, { method: 'POST' })).json()).token
      }
      onModuleComplete={({ moduleId }) => setPassed([...passed, moduleId])}
    >
      <button onClick={() => setPerson(person + 1)}>Switch person</button>
      <p>{`Passed: ${passed.join()}.`}</p>
      <Entitlement />
      <CyberQuiz module="introduction" className="boxed" />
      <CyberFlashcards module="phishing" />
    </CyberProvider>
  );
}

const root = document.getElementById('root')!;
createRoot(root).render(
  <StrictMode>
    <App server={root.dataset.server} />
  </StrictMode>,
);
