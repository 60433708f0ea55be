import { expect, it } from 'vitest';
import { faultOf } from './smtp-faults';

it.each([
  ['sender', 'DATA', '554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException'],
  ['sender', 'DATA', '554 5.2.2 mailbox full'],
  ['sender', 'DATA', '550 5.2.251 Continuous mailbox full errors'],
  ['sender', 'DATA', '550 5.7.60 SMTP; Client does not have permissions'],
  ['sender', 'DATA', '550-5.4.5 Over the limit for today'],
  ['sender', 'DATA', '550 5.1.8 Access denied'],
  ['sender', 'DATA', '432 4.3.2 Too many connections'],
  ['sender', 'DATA', '554 Message rejected: Email address is not verified'],
  ['sender', 'DATA', '550 Quota exceeded'],
  ['sender', 'RCPT TO', '550 5.4.5 Over the limit for today'],
  ['sender', 'RCPT TO', '550 5.1.0 <us@a.example>: Sender address rejected: User unknown'],
  ['sender', 'RCPT TO', '554 5.7.1 <ada@b.example>: Relay access denied'],
  ['sender', 'RCPT TO', '554 5.7.1 Client host rejected: Access denied'],
  ['sender', 'RCPT TO', '550 5.7.606 Access denied, banned sending IP'],
  ['sender', 'RCPT TO', '550 5.7.1 Relaying prohibited'],
  ['unknown', 'RCPT TO', '554 5.7.1 <ada@b.example>: Recipient address rejected: Access denied'],
  ['sender', 'MAIL FROM', '550 No'],
  ['connection', 'RCPT TO', '421 4.4.2 Closing'],
  [
    'message',
    'RCPT TO',
    '550 5.1.1 <sender-quota@b.example>: User unknown in relay recipient table',
  ],
  ['message', 'RCPT TO', '550 No such mailbox'],
  ['message', 'DATA', '552 5.3.4 Message size exceeds fixed limit'],
  ['unknown', 'RCPT TO', '552 5.2.2 Mailbox full'],
  ['unknown', 'RCPT TO', '450 4.2.0 Greylisted'],
  ['unknown', 'DATA', '554 5.7.1 Rejected by policy'],
])('blames the %s when %s gets "%s"', (fault, command, response) => {
  const error = Object.assign(new Error(), { command, response, responseCode: parseInt(response) });
  expect(faultOf(error)).toBe(fault);
});
