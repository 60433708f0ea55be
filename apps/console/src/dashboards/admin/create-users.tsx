import { needsMfa } from '@cybershield/core';
import { Alert, ButtonLink, Card, Select, toast } from '@cybershield/ui';
import { useState } from 'react';
import { Link } from 'react-router';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { codeOf } from '../../kit/api/errors';
import { refreshQueries, useGet } from '../../kit/api/queries';
import { useSimulation } from '../../session/simulation';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { dayInWords } from '../../kit/dashboard/days';
import { DATES_IN_ORDER, JobFields, jobShape, jobValues } from '../../people/members/job-fields';
import { memberPath, type Member } from '../../people/members/member';
import { NewcomerFields, newcomerSchema, NO_NEWCOMER } from '../../people/members/newcomer-fields';
import { ManagerSelect } from '../../people/members/place-fields';
import { placeSchema } from '../../people/members/schemas';
import { SeatLimit, seatsLeft, SeatUse } from '../../organisation/billing/seats';

const schema = newcomerSchema
  .extend({
    ...placeSchema.shape,
    ...jobShape,
    email: z
      .string()
      .transform((email) => email.trim() || null)
      .pipe(newcomerSchema.shape.email.nullable()),
  })
  .refine(({ email, staffNumber }) => email !== null || staffNumber.trim() !== '', {
    path: ['email'],
    error: 'Please enter a valid email address, or give a staff number',
    // Along with any other fault, and not only once those are mended.
    when: () => true,
  })
  .refine(({ email, password, role }) => email !== null || (!password && !needsMfa(role)), {
    path: ['email'],
    error: 'They need an email address to log in with a password',
  })
  .refine(...DATES_IN_ORDER);

const NEXT = [
  'They get an email with a link, which works once, for 7 days.',
  'They accept it and choose a password. Until then they cannot log in.',
  'Their progress appears under Manage Users.',
];

const ABOUT_VIEWERS =
  'A viewer, such as an auditor, reads every report and record and changes nothing. They must use MFA. They take no training and no seat, unless you choose Include in training under Manage Users.';

function outcomeOf({ email, startsOn }: Member): string {
  if (!email) return 'Added, with no email address.';
  return startsOn && Date.parse(startsOn) > Date.now()
    ? `Added. Their invitation goes on ${dayInWords(startsOn)}.`
    : "If the email address exists, we've sent a verification email.";
}

function Created({ member }: { member: Member }) {
  // A simulation stores nobody, so there is no page to link to.
  const isSimulated = useSimulation() !== null;
  return (
    <Alert tone="success">
      {isSimulated ? (
        member.name
      ) : (
        <Link to={memberPath(member)} className="link">
          {member.name}
        </Link>
      )}{' '}
      has been added. You can add someone else now.
    </Alert>
  );
}

export function CreateUsers() {
  const subscription = useGet('/api/v1/organisation').data?.subscription;
  const [created, setCreated] = useState<Member | null>(null);
  const form = useApiForm({
    schema,
    defaultValues: { ...NO_NEWCOMER, ...jobValues(), role: 'employee', managerId: null },
    fieldFor: { EMAIL_TAKEN: 'email', STAFF_NUMBER_TAKEN: 'staffNumber' },
    async send(body) {
      setCreated(null);
      const member = await api.post('/api/v1/members', { body }).catch((error: unknown) => {
        // Someone else took the last seat, so the count on this page is out of date.
        if (codeOf(error) === 'NO_SEATS') void refreshQueries();
        throw error;
      });
      toast.success(outcomeOf(member));
      setCreated(member);
      // People tend to be added a team at a time, so their place stays filled in.
      const { role, department, location, managerId } = body;
      form.reset({ ...NO_NEWCOMER, ...jobValues(), role, department, location, managerId });
    },
  });
  const isViewer = form.watch('role') === 'viewer';
  const waysOut = (
    <>
      <ButtonLink to="?tab=account" size="sm">
        Add seats
      </ButtonLink>
      <ButtonLink to="?tab=users" variant="secondary" size="sm">
        Manage Users
      </ButtonLink>
    </>
  );
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <Card
        title="Create a user"
        description="Add an employee, a manager or a viewer to your organisation."
      >
        <Form form={form} failureTitle="Failed to create user">
          {subscription && !isViewer && <SeatLimit {...subscription} actions={waysOut} />}
          <NewcomerFields
            form={form}
            emailHint="If they have none, leave it empty and give a staff number."
          />
          <div className="grid items-end gap-5 sm:grid-cols-2 sm:gap-x-4">
            <Select label="Role" {...form.field('role')}>
              <option value="employee">Employee</option>
              <option value="manager">Manager</option>
              <option value="viewer">Viewer (read-only)</option>
            </Select>
            <ManagerSelect
              label="Manager (optional)"
              none="No manager"
              onChange={(manager) => form.setValue('managerId', manager?.id ?? null)}
            />
          </div>
          {isViewer && <Alert>{ABOUT_VIEWERS}</Alert>}
          <JobFields form={form} />
          {created && <Created member={created} />}
          <Submit
            form={form}
            className="sm:self-start"
            disabled={subscription && !isViewer && seatsLeft(subscription) === 0}
          >
            Create User
          </Submit>
        </Form>
      </Card>
      <Card title="What happens next">
        <ol className="list-decimal space-y-2 pl-5 text-sm/6 text-muted">
          {NEXT.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p className="mt-3 text-sm/6 text-muted">
          With a start date ahead, the email waits for that day. Someone with no email address is
          sent nothing, and signs in with a card that you print from their page.
        </p>
        {subscription && (
          <div className="mt-5 border-t pt-5">
            <SeatUse {...subscription} />
          </div>
        )}
      </Card>
    </div>
  );
}
