import { Loaded } from '../../../kit/api/loaded';
import { useGet } from '../../../kit/api/queries';
import { FailedDeliveries } from './failed-deliveries';
import { OperatorDetails } from './operator-details';
import { SocialLinks, Testimonials } from './public-lists';
import { Section } from './section';
import { TermsVersion } from './terms-version';
import { TestEmail } from './test-email';

export function SystemSettings() {
  const query = useGet('/api/v1/provider/settings');
  return (
    <div className="divide-y">
      <Loaded query={query} failure="Failed to load the settings">
        {(settings) => (
          <>
            <Section
              title="Your details"
              description="These fill the footer, the pricing page and the legal pages. Whatever is empty is left out."
            >
              <OperatorDetails settings={settings} />
            </Section>
            <Section title="Social links" description="Up to 8, in the footer of every page.">
              <SocialLinks settings={settings} />
            </Section>
            <Section
              title="Testimonials"
              description="Up to 6, on the home page. Use real customers’ words, with their permission."
            >
              <Testimonials settings={settings} />
            </Section>
            <Section
              title="Terms"
              description="A new version asks everyone to accept the terms again. A new date alone does not."
            >
              <TermsVersion settings={settings} />
            </Section>
          </>
        )}
      </Loaded>
      <Section
        title="Test email"
        description="Sends one at once, and shows the mail server’s answer."
      >
        <TestEmail />
      </Section>
      <Section
        title="Failed deliveries"
        description="Each is tried again for about three days, unless it is refused for good."
      >
        <FailedDeliveries />
      </Section>
    </div>
  );
}
