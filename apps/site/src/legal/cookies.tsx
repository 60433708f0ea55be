import { Link } from 'react-router';
import { LegalPage } from './legal-page';
import { HowToReachUs, WhoWeAre } from './operator-details';

const SECTIONS = {
  'What this policy covers': (
    <p>
      <WhoWeAre /> A cookie is a small piece of text that a site asks your browser to keep and send
      back. This policy covers cookies and also local storage, which stays in your browser and is
      not sent to us.
    </p>
  ),
  'Essential cookies': (
    <>
      <p>
        When you sign in, we set one session cookie. It holds a random reference to your session and
        nothing about you. It is marked HttpOnly, so scripts on the page cannot read it.
      </p>
      <p>
        It stops working when you sign out, or after 30 minutes without activity (10 with a sign-in
        card). You cannot sign in without it, so it cannot be switched off. If you only read our
        public pages, we set no cookies at all.
      </p>
      <p>
        When you open the training from a learning platform (LMS), we set one cookie whose name
        begins with “lti_”. It holds a random value, which proves that the launch ends in the
        browser where it began. It is deleted as soon as the training opens, or after 10 minutes. It
        is partitioned, so a browser that supports this keeps it for that platform alone. If your
        browser refuses it, we may ask the platform’s page to hold the value instead.
      </p>
    </>
  ),
  Functionality: (
    <>
      <p>
        We use no cookies for this. When you make one of these choices, your browser keeps it in
        local storage until you clear it:
      </p>
      <ul>
        <li>the light or dark theme;</li>
        <li>dismissing the warning about an old browser;</li>
        <li>starting the demo, along with your progress in it.</li>
      </ul>
      <p>
        A lesson, here or in your organisation’s own site, also keeps each answer in local storage
        until our server has it, so that a lost connection loses nothing. Signing out clears any
        that remain, and one that is over 30 days old is removed when a lesson next loads.
      </p>
    </>
  ),
  'Analytics and marketing': (
    <p>
      We set no analytics or marketing cookies at present. We ask for your preferences when you
      register, and record them with your account. Both are off unless you turn them on. If we ever
      introduce such cookies, we will list them here first and follow your choice.
    </p>
  ),
  'Third parties': (
    <>
      <p>
        Our pages load nothing from other companies. We run sign-in ourselves, serve our own fonts
        and videos, and use no analytics provider.
      </p>
      <p>
        When you pay or manage billing, you go to a page run by Stripe, which sets cookies to take
        the payment and prevent fraud.{' '}
        <a href="https://stripe.com/gb/legal/cookies-policy">Stripe’s cookie policy</a> covers
        those.
      </p>
      <p>
        A lesson embedded in your organisation’s own site sets no cookies, though that site may set
        its own. If you log in to such a lesson through our pop-up window, that page keeps a
        short-lived token in session storage until you close the tab.
      </p>
    </>
  ),
  'Your choices': (
    <p>
      You can change your cookie preferences at any time from your{' '}
      <Link to="/profile/settings">account settings</Link>. Your browser’s settings also let you
      block or delete cookies and local storage. Deleting ours signs you out and resets the theme;
      your training record is not affected.
    </p>
  ),
  Contact: (
    <>
      <p>
        The <Link to="/privacy-policy">Privacy Policy</Link> explains how we use personal data, and
        your rights.
      </p>
      <HowToReachUs about="privacy" />
    </>
  ),
};

export function CookiePolicy() {
  return (
    <LegalPage
      title="Cookie Policy"
      summary="we set a cookie only when you sign in, or open the training from a learning platform. There are no analytics or marketing cookies, which is why you see no cookie banner."
      sections={SECTIONS}
    />
  );
}
