import { z } from 'zod';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { atStep, signedIn } from '../sessions/guards';
import {
  beginEnrolment,
  confirmEnrolment,
  confirmRecoveryCodes,
  disableMfa,
  reissueRecoveryCodes,
  replaceRecoveryCodes,
  verifyCode,
} from './operations';

const FIX = 'Please enter a valid 6-digit code';
const code = z
  .string(FIX)
  .overwrite((text) => text.replace(/[\s-]/g, '').toLowerCase())
  .regex(/^(\d{6}|[a-z\d]{10})$/, FIX)
  .meta({ description: 'Six digits from the app, or a recovery code.' });
const withCode = z.object({ code });
const recoveryCodesSchema = z.object({ recoveryCodes: z.array(z.string()) });
const mayEnrol = atStep('enrol-mfa', null);

export const mfaRoutes = [
  route(
    {
      method: 'post',
      path: '/api/v1/mfa/enrolment',
      access: mayEnrol,
      body: withCode.partial(),
      docs: {
        id: 'beginMfaEnrolment',
        summary: 'Get a secret for an authenticator app. Replacing an app takes a code',
        reply: z.object({ secret: z.string(), uri: z.string(), qrCode: z.string() }),
      },
    },
    ({ deps, actor, body }) => beginEnrolment(deps, actor, body.code),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/mfa/enrolment/confirm',
      access: mayEnrol,
      body: withCode,
      docs: {
        id: 'confirmMfaEnrolment',
        summary: 'Give a code from the new app, and get the recovery codes, this once',
        reply: recoveryCodesSchema,
      },
    },
    ({ deps, actor, body }) => confirmEnrolment(deps, actor, body.code),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/mfa/verify',
      access: atStep('verify-mfa'),
      body: withCode,
      docs: { id: 'verifyMfa', summary: 'Raise this session to aal2', reply: doneSchema },
    },
    ({ deps, actor, body }) => verifyCode(deps, actor, body.code).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/mfa/recovery-codes',
      access: signedIn,
      body: withCode,
      docs: {
        id: 'replaceRecoveryCodes',
        summary: 'Get new recovery codes in place of the old',
        reply: recoveryCodesSchema,
      },
    },
    ({ deps, actor, body }) => replaceRecoveryCodes(deps, actor, body.code),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/mfa/recovery-codes/reissue',
      access: signedIn,
      docs: {
        id: 'reissueRecoveryCodes',
        summary: 'Get new recovery codes in place of ones that were never confirmed as saved',
        reply: recoveryCodesSchema,
      },
    },
    ({ deps, actor }) => reissueRecoveryCodes(deps, actor),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/mfa/recovery-codes/confirm',
      access: signedIn,
      body: z.object({
        recoveryCode: code.meta({ description: 'Any of them. It is not used up.' }),
      }),
      docs: {
        id: 'confirmRecoveryCodes',
        summary: 'Say that the recovery codes have been saved',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => confirmRecoveryCodes(deps, actor, body.recoveryCode).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/mfa/disable',
      access: signedIn,
      body: withCode,
      docs: {
        id: 'disableMfa',
        summary: 'Turn MFA off. An admin or quinl must then enrol again',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => disableMfa(deps, actor, body.code).then(DONE),
  ),
];
