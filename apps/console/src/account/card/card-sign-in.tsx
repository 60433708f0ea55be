import { useEffect, useState } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { api } from '../../kit/api/client';
import { signOut } from '../../session/actions';
import { isByCard } from '../../session/card';
import { sessionStore, useSessionState } from '../../session/store';
import { Panel } from '../sign-in/panel';
import { CodeStep } from './code-step';
import { PinStep, type KnownCard } from './pin-step';

type Step =
  { name: 'code'; failure?: unknown } | { name: 'reading' } | { name: 'pin'; card: KnownCard };

async function readCard(code: string): Promise<KnownCard> {
  return { code, ...(await api.post('/api/v1/auth/inspect-card', { body: { code } })) };
}

/** Someone who scans a card has taken over the device from whichever card was signed in. */
async function readScanned(code: string): Promise<KnownCard> {
  if (isByCard(sessionStore.getState().session)) await signOut();
  return readCard(code);
}

/** Where a card's QR code leads, with its code in the fragment, and where its code is typed. */
export function CardSignIn() {
  const { session } = useSessionState();
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
  const [step, setStep] = useState<Step>({ name: 'code' });
  const scanned = hash.slice(1);
  const [seen, setSeen] = useState('');
  if (scanned !== seen) {
    setSeen(scanned);
    if (scanned) setStep({ name: 'reading' });
  }

  useEffect(() => {
    if (!scanned) return;
    // The code must not stay in the address bar, or be one press of Back away.
    void navigate(pathname + search, { replace: true });
    void readScanned(scanned).then(
      (card) => setStep({ name: 'pin', card }),
      (failure: unknown) => setStep({ name: 'code', failure }),
    );
  }, [scanned, navigate, pathname, search]);

  if (scanned || step.name === 'reading') return <Panel icon="busy" title="Reading your card..." />;
  if (isByCard(session)) return <Navigate to="/profile" replace />;
  if (step.name === 'pin') {
    const back = (failure?: unknown) => setStep({ name: 'code', failure });
    return <PinStep key={step.card.code} card={step.card} onBack={back} />;
  }
  const send = async (code: string) => setStep({ name: 'pin', card: await readCard(code) });
  return <CodeStep failure={step.failure} send={send} />;
}
