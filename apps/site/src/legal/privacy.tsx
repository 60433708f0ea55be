import { Link } from 'react-router';
import { LegalPage } from './legal-page';
import { HowToReachUs, WhoWeAre } from './operator-details';

const SECTIONS = {
  'Who we are': (
    <>
      <p>
        <WhoWeAre /> We handle personal data under the UK General Data Protection Regulation and the
        Data Protection Act 2018.
      </p>
      <p>
        We are the controller of the data about your sign-in, your purchases and the security of the
        service. If an organisation such as your employer gave you the training, it is the
        controller of your training record, and we process that record on its instructions.
      </p>
    </>
  ),
  'The data we collect': (
    <>
      <ul>
        <li>
          <strong>Your account:</strong> your name, your email address and a one-way hash of your
          password. If you use an authenticator app, we hold its secret in encrypted form.
        </li>
        <li>
          <strong>Your place in an organisation:</strong> your role and, where it supplies them,
          your manager, job title, department, location, start and end dates, language, staff number
          and the identifier that its own systems use for you. If you are away for a time, we hold
          the dates and never the reason.
        </li>
        <li>
          <strong>From your learning platform (LMS):</strong> if you open the training there, it
          sends us its identifier for you, your role, the class and the activity and, if it is set
          to share them, your name and email address. We keep these for learners, apart from the
          role. For a teacher we record only that the activity was opened. To show a teacher their
          class, we read the class list from the platform, and do not store it. A SCORM package
          sends us only the platform’s identifier for you and your name, and tells the platform your
          progress, score and time spent.
        </li>
        <li>
          <strong>Your sign-in card, if you have one:</strong> who printed it, when it was used, and
          hashes of its code and your PIN.
        </li>
        <li>
          <strong>Your training record:</strong> what you were assigned and when you were reminded
          of it, your answers to refreshers, the steps you have finished, your quiz answers and
          scores, the dates, and your certificates.
        </li>
        <li>
          <strong>Your choices:</strong> the version of our terms that you accepted, and your cookie
          preferences.
        </li>
        <li>
          <strong>Security records:</strong> sign-ins, failed attempts and changes to accounts, with
          the time, the IP address and the kind of browser. Our server also logs the IP address of
          each request.
        </li>
        <li>
          <strong>Purchases:</strong> the number of seats, the billing dates and whether you have
          paid. Card details go straight to Stripe and never reach us.
        </li>
        <li>
          <strong>Messages:</strong> the emails we send you, and any enquiry you send us.
        </li>
      </ul>
      <p>
        The data comes from you, from your use of the service, or from your organisation. We need a
        name and an email address to open an account. Free lessons need neither, and we store none
        of your answers to them.
      </p>
    </>
  ),
  'Why we use it': (
    <>
      <ul>
        <li>
          <strong>To keep our contract with you:</strong> running your account, taking payment and
          sending service emails, such as password resets and renewal notices.
        </li>
        <li>
          <strong>On your organisation’s instructions:</strong> teaching the courses, recording
          progress, issuing certificates and telling you when training is due.
        </li>
        <li>
          <strong>For our legitimate interests:</strong> keeping accounts secure, preventing misuse,
          fixing faults and answering enquiries.
        </li>
        <li>
          <strong>To obey the law:</strong> keeping tax and accounting records, and meeting lawful
          requests.
        </li>
      </ul>
      <p>
        We do not sell personal data or use it for advertising. Quizzes are marked automatically and
        can be retaken; we make no other automated decisions about your training.
      </p>
    </>
  ),
  'Who can see it': (
    <>
      <ul>
        <li>
          <strong>Your organisation.</strong> Its admins and your manager can see your training
          progress, scores and certificates. Its admins can also see security records about its
          members, and can copy training records to its other systems.
        </li>
        <li>
          <strong>Your learning platform and its teachers.</strong> Once you have opened an activity
          there, we tell its gradebook each time you complete it. Your class’s teachers can see your
          progress and quiz scores for that activity’s lessons, wherever you took them.
        </li>
        <li>
          <strong>Anyone you give a certificate to.</strong> Its link shows your name, the course
          and the date, so that it can be checked. The link cannot be guessed, and we ask search
          engines not to list it.
        </li>
        <li>
          <strong>Our own administrators,</strong> when they need to in order to run or support the
          service.
        </li>
        <li>
          <strong>Our suppliers:</strong> those who host the service and deliver its email, and
          Stripe, which handles payments under{' '}
          <a href="https://stripe.com/gb/privacy">its own privacy policy</a>.
        </li>
        <li>
          <strong>Courts and public authorities,</strong> where the law requires it.
        </li>
      </ul>
      <p>
        If a supplier handles your data outside the UK, we rely on UK adequacy regulations or on
        contract terms approved under UK law. Ask us for the details.
      </p>
    </>
  ),
  'How long we keep it': (
    <ul>
      <li>
        <strong>Your sign-in</strong> is kept until you delete your account, which you can do from
        your profile.
      </li>
      <li>
        <strong>Your training record</strong> is kept until your organisation deletes it or, if it
        has chosen a retention period, until that long after you leave. It may need to show that the
        training took place. The record stays when a course is reset, when you leave, when a
        subscription ends and when you delete your own account.
      </li>
      <li>
        <strong>When your organisation deletes you, or that period ends,</strong> we erase your
        record, your certificates and any messages waiting to be sent, and blank your personal
        details in the security records.
      </li>
      <li>
        <strong>The log of launches</strong> from a learning platform is kept for 30 days. Grades
        that we have sent there stay under that platform’s own rules.
      </li>
      <li>
        <strong>Security records</strong> are otherwise kept as a lasting history of who did what.
      </li>
      <li>
        <strong>Payment records</strong> are kept for as long as tax law requires, usually six
        years.
      </li>
    </ul>
  ),
  'How we protect it': (
    <p>
      Each organisation can reach only its own records. Admins must sign in with a second factor,
      repeated failed sign-ins are limited, and a session ends after 30 minutes without activity.
      You can see your sessions, and end them, from your profile.
    </p>
  ),
  'Your rights': (
    <>
      <p>You can ask us to:</p>
      <ul>
        <li>give you a copy of your data, in a form that you can take elsewhere;</li>
        <li>correct it, or erase it;</li>
        <li>restrict how it is used.</li>
      </ul>
      <p>
        You can also object to a use that rests on our legitimate interests, and withdraw any
        consent you have given. Some of these rights have legal limits, and we will explain if one
        applies. We normally answer within one month, free of charge.
      </p>
      <p>
        From your profile you can download your data, change your name and delete your account
        without asking us. For a training record that your organisation controls, ask its
        administrator; we will help them to answer.
      </p>
    </>
  ),
  Cookies: (
    <p>
      We set one cookie to keep you signed in, and a brief one when you open the training from a
      learning platform. We set none for analytics or marketing. The{' '}
      <Link to="/cookie-policy">Cookie Policy</Link> has the details.
    </p>
  ),
  'Changes to this policy': (
    <p>
      The date and version at the top show when this policy last changed. After an important change,
      we ask you to read and accept the new version before you carry on.
    </p>
  ),
  'Contact and complaints': (
    <>
      <HowToReachUs about="privacy" />
      <p>
        If you are unhappy with how we have handled your data, please tell us so that we can put it
        right. You also have the right to complain to the UK’s data protection regulator, the ICO,
        at <a href="https://ico.org.uk/make-a-complaint/">ico.org.uk</a>.
      </p>
    </>
  ),
};

export function PrivacyPolicy() {
  return (
    <LegalPage
      title="Privacy Policy"
      summary="we keep what is needed to sign you in, teach you and record that you passed. Your organisation’s admins and your manager can see your progress. We do not sell your data or track you across the web."
      sections={SECTIONS}
    />
  );
}
