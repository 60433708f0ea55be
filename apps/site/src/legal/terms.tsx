import { Link } from 'react-router';
import { LegalPage } from './legal-page';
import { HowToReachUs, WhoWeAre } from './operator-details';

const SECTIONS = {
  'About these terms': (
    <>
      <p>
        <WhoWeAre /> These terms are the agreement between us and you, whether you hold an account
        or buy a subscription. If you act for an organisation, you confirm that you have its
        authority, and “you” includes it.
      </p>
      <p>
        If we have signed a separate agreement with your organisation, that agreement applies
        wherever the two differ.
      </p>
    </>
  ),
  'The service': (
    <>
      <p>
        CyberShield provides security awareness courses, quizzes, certificates and tools for
        following a team’s progress, on this site and inside your own. A free account opens the
        demo. The full courses need a seat in a subscription.
      </p>
      <p>
        The courses are general education. They are not legal or professional advice, and taking
        them does not guarantee that you will avoid an attack or meet a legal or industry
        requirement.
      </p>
    </>
  ),
  'Your account': (
    <>
      <p>
        Give us accurate details, and keep your password, recovery codes and any API keys secret. An
        account is for one person. Admins must use multi-factor authentication.
      </p>
      <p>
        You are responsible for what is done through your account, unless it results from our
        failure. Tell us promptly if you think that someone else has used it.
      </p>
    </>
  ),
  'Organisations and seats': (
    <>
      <p>
        A subscription covers the number of users you choose, and one admin free of charge.
        Read-only viewers who take no training are free too. Every other active or invited member
        takes a seat. Deactivating someone frees their seat and keeps their training record.
      </p>
      <p>
        Admins and managers can see their team’s training progress and can reset it. The
        organisation is responsible for whom it adds, and for telling them how their data is used.
      </p>
    </>
  ),
  'Prices and payment': (
    <>
      <p>
        Prices are in pounds sterling and are set out on the <Link to="/pricing">pricing page</Link>
        . You pay in advance for one year or for two, and you see the total, with any VAT, before
        you pay. Stripe processes card payments.
      </p>
      <p>
        Extra seats are available at once and charged for the rest of the period. A reduction
        applies at the next renewal, and cannot go below the seats in use. A change to our prices
        never affects a period that you have paid for, and we will tell you before it applies.
      </p>
    </>
  ),
  'Renewal and cancellation': (
    <>
      <p>
        A subscription bought online renews automatically for the same length of time. We email you
        one week and one day beforehand. You can cancel at any time from your account, and you keep
        access until the end of the period that you have paid for.
      </p>
      <p>
        If a renewal payment fails, you have 14 days to put it right. When a subscription ends,
        courses and user management stop. You can still sign in, export your records and download
        certificates, and paying again restores everything.
      </p>
    </>
  ),
  Refunds: (
    <p>
      If you ask within 14 days of your initial purchase, we will refund it in full and end the
      subscription. After that we do not refund unused time or seats, except where these terms or
      the law say so. If you are a consumer, your statutory rights are not affected.
    </p>
  ),
  'Acceptable use': (
    <>
      <p>You must not:</p>
      <ul>
        <li>share a seat, take a quiz for someone else, or publish quiz answers;</li>
        <li>alter or forge a certificate;</li>
        <li>
          try to reach another person’s or organisation’s data, or get round a limit or a security
          control;
        </li>
        <li>disrupt the service, or use it to break the law or to deceive anyone;</li>
        <li>resell the service without our written agreement.</li>
      </ul>
    </>
  ),
  'Content and certificates': (
    <>
      <p>
        We or our licensors own the courses and the software. While you subscribe, you may use them
        to train your own people, including by embedding them in your own sites. Anyone may embed
        the free lessons. You may not otherwise copy or distribute them.
      </p>
      <p>
        A certificate records that the named person passed our quizzes by a certain date. It is not
        an accredited qualification. You may keep and share it, and it stays valid after a reset or
        the end of a subscription, unless the person’s record is deleted.
      </p>
    </>
  ),
  'Your data': (
    <>
      <p>
        Your organisation’s data remains its own. The{' '}
        <Link to="/privacy-policy">Privacy Policy</Link> describes the personal data involved, whom
        it is about and why it is used. Where we process it for an organisation, we will, for as
        long as we hold it:
      </p>
      <ul>
        <li>
          act only on the organisation’s documented instructions, which include its use of the
          service, unless the law requires otherwise;
        </li>
        <li>keep it secure, and bind everyone who handles it to confidentiality;</li>
        <li>
          use only the kinds of supplier named in that policy, on equivalent terms, and give notice
          of a change so that the organisation can object;
        </li>
        <li>
          report a breach without undue delay, and help with people’s requests and with impact
          assessments;
        </li>
        <li>
          return or erase it when asked, and allow the checks needed to show that we have kept these
          promises.
        </li>
      </ul>
    </>
  ),
  'Availability and suspension': (
    <>
      <p>
        We provide the service with reasonable care and skill, but cannot promise that it will never
        be interrupted. We update the courses and features from time to time. An update never undoes
        a completion.
      </p>
      <p>
        We may suspend or close an account that seriously or repeatedly breaks these terms, with a
        warning first where we reasonably can. If we end a subscription for any other reason, we
        refund the unused time. You may delete your account whenever you like, though an
        organisation’s last admin must first hand over or close the organisation.
      </p>
    </>
  ),
  'Our liability': (
    <>
      <p>
        Nothing in these terms limits liability for death or personal injury caused by negligence,
        for fraud, or for anything else that the law does not allow us to limit.
      </p>
      <p>
        Subject to that, our total liability to you is limited to the amount that you paid us in the
        twelve months before the claim arose. We are not liable for loss of profit, business or
        goodwill, or for a loss that could not reasonably have been foreseen.
      </p>
    </>
  ),
  'Governing law': (
    <p>
      These terms are governed by the law of England and Wales, and its courts decide any dispute.
      If you are a consumer in Scotland or Northern Ireland, you may use the courts there instead.
      If a court sets aside part of these terms, the rest still applies.
    </p>
  ),
  'Changes and contact': (
    <>
      <p>
        When we make an important change to these terms, we publish a new version and ask you to
        accept it before you carry on. If you do not agree, you may cancel.
      </p>
      <HowToReachUs about="contact" />
    </>
  ),
};

export function TermsOfService() {
  return (
    <LegalPage
      title="Terms of Service"
      summary="you pay in advance for each person you train. Subscriptions renew automatically, you can cancel at any time, and your first purchase has a 14-day money-back guarantee. Your records stay yours."
      sections={SECTIONS}
    />
  );
}
