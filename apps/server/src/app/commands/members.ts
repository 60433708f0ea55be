import type { Command } from 'commander';
import { OPERATOR } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { resetCourses } from '../../learning/progress/reset';
import { requireMember, withLatest } from '../../people/members/find';
import { deactivateMember, reactivateMember } from '../../people/members/status';
import type { Member } from '../../people/members/tables';
import { inOrganisation, organisationCommand, type WithDeps } from './context';

export function addMemberCommands(program: Command, withDeps: WithDeps): void {
  function memberCommand(
    name: string,
    description: string,
    work: (deps: Deps, member: Member, options: { course: string }) => Promise<string>,
  ): Command {
    return organisationCommand(program, name, description)
      .requiredOption('--member <who>', 'their externalId, e-mail address or member id')
      .action(
        inOrganisation<{ member: string; course: string }>(withDeps, async (deps, options) => {
          const { id } = await requireMember(deps, options.org, options.member);
          console.log(
            await withLatest(deps, id, undefined, (member) => work(deps, member, options)),
          );
        }),
      );
  }

  memberCommand('deactivate-member', 'end access and free the seat', async (deps, member) => {
    await deactivateMember(deps, OPERATOR, member);
    return `${member.name} is deactivated. Their training record has been kept.`;
  });

  memberCommand('reactivate-member', 'restore access, taking a seat', async (deps, member) => {
    const note = await reactivateMember(deps, OPERATOR, member);
    return member.leftInvited && note
      ? `${member.name} is back. ${note}`
      : `${member.name} is active.`;
  });

  memberCommand(
    'reset-course',
    'start a new cycle of a course',
    async (deps, member, { course }) => {
      await resetCourses(deps, OPERATOR, member, course);
      return `Course progress has been reset. ${member.name} is at the start of the course.`;
    },
  ).requiredOption('--course <id>', 'such as cybershield-basics');
}
