import { hasLtiGrades } from '../integrations/lti/grades/queue';
import { ltiTokens } from '../integrations/lti/token-source';
import { scormTokens } from '../integrations/scorm/token-source';
import { apiKeyTokens } from '../people/api-keys/token-source';
import { cardTokens } from '../people/cards/token-source';
import { sessionTokens } from '../people/sessions/token-source';
import { joinTokenSources } from '../people/tokens/learner-actor';

export const LEARNER_TOKENS = joinTokenSources({
  sources: [apiKeyTokens, sessionTokens, cardTokens, ltiTokens, scormTokens],
  flags: [hasLtiGrades],
});
