import type { Author } from '../../../platform/audit/record';
import type { Deps } from '../../../platform/deps';
import type { RequestContext } from '../../../platform/http/context';
import type { Connection } from '../tables';

export interface LtiRequest {
  c: RequestContext;
  deps: Deps;
  author: Author;
  /** The query and the form together, since an LMS may use either. */
  fields: Record<string, string>;
  connection: Connection | undefined;
}

export interface LtiEndpoint {
  path: string;
  kind: 'launch' | 'registration';
  connectionId(fields: LtiRequest['fields']): string | undefined;
  enter(ltiRequest: LtiRequest): Promise<Response>;
}
