import { Alert, Badge, Button, ButtonLink, Card } from '@cybershield/ui';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { LANDING, withRedirect } from '../../session/paths';
import { useSessionState, type Session } from '../../session/store';
import { Intro } from './intro';
import { ROLE_CARDS, type RoleCard } from './roles';
import { startDemo, useDemoRole } from './store';

const LOGIN = withRedirect('/login', '/demo');

function WhyNot({ session }: { session: Session | null | undefined }) {
  if (!session) {
    const actions = (
      <>
        <ButtonLink to={withRedirect('/register', '/demo')} size="sm">
          Sign Up for Free
        </ButtonLink>
        <ButtonLink to={LOGIN} variant="secondary" size="sm">
          Log In
        </ButtonLink>
        <ButtonLink to="/#live-lesson" variant="ghost" size="sm">
          Try a lesson first
        </ButtonLink>
      </>
    );
    return (
      <Alert title="Authentication Required" actions={actions}>
        Create a free account to access our demo
      </Alert>
    );
  }
  const [title, label, to] = session.pending
    ? ['You must be logged in to use the demo', 'Finish login', LOGIN]
    : ['Only user accounts can access the demo', 'Open your courses', '/courses'];
  const action = (
    <ButtonLink to={to} size="sm">
      {label}
    </ButtonLink>
  );
  return <Alert title={title} actions={action} />;
}

function Choice({ card, onChoose }: { card: RoleCard; onChoose: (() => void) | false }) {
  const { role, title, icon: Icon, text, features } = card;
  const { session } = useSessionState();
  return (
    <Card className="flex h-full flex-col">
      <div className="flex items-start justify-between">
        <span className="grid size-11 place-items-center rounded-xl bg-accent-soft text-accent-text">
          <Icon className="size-5.5" />
        </span>
        {useDemoRole() === role && <Badge tone="info">Current role</Badge>}
      </div>
      <h2 className="mt-4 text-xl font-semibold tracking-tight">{title}</h2>
      <p className="mt-1 text-[0.9375rem]/6 text-muted">{text}</p>
      <ul className="mt-4 mb-6 flex-1 space-y-2 border-t pt-4 text-[0.9375rem]/6">
        {features.map((feature) => (
          <li key={feature} className="flex gap-2.5">
            <Check className="mt-1 size-4 text-good" />
            {feature}
          </li>
        ))}
      </ul>
      <Button disabled={!onChoose} onClick={onChoose || undefined}>
        {session ? `Try as ${title}` : 'Sign Up Required'}
      </Button>
    </Card>
  );
}

export function Demo({ preload }: { preload: (path: string) => Promise<unknown> }) {
  const navigate = useNavigate();
  const { session } = useSessionState();
  const [chosen, setChosen] = useState<RoleCard | null>(null);
  const canStart = session?.role === 'user' && !session.pending;

  function choose(card: RoleCard) {
    setChosen(card);
    // Fetched during the intro. If that fails, the page says so when it is opened.
    Promise.all([preload(LANDING[card.role]), import('./page'), import('./answer')]).catch(
      () => undefined,
    );
  }

  if (chosen && canStart) {
    const begin = () => {
      startDemo(chosen.role);
      void navigate(LANDING[chosen.role]);
    };
    return <Intro title={chosen.title} onDone={begin} />;
  }
  return (
    <div className="page space-y-8 pt-12 pb-16 sm:pt-16 sm:pb-20">
      <div className="mx-auto max-w-2xl text-center">
        <h1 className="text-4xl font-semibold tracking-tight sm:text-5xl">Try CyberShield</h1>
        <p className="mt-4 text-lg text-muted">
          Choose a role and use the real product, filled with a sample organisation. Nothing you do
          there is recorded, and you can switch at any time.
        </p>
      </div>
      {!canStart && <WhyNot session={session} />}
      <ul className="grid gap-5 md:grid-cols-3">
        {ROLE_CARDS.map((card) => (
          <li key={card.role} className="min-w-0">
            <Choice card={card} onChoose={canStart && (() => choose(card))} />
          </li>
        ))}
      </ul>
    </div>
  );
}
