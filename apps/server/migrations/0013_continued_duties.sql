ALTER TABLE `duties` ADD `timing` text;--> statement-breakpoint
ALTER TABLE `duties` ADD `continues_id` integer;--> statement-breakpoint
ALTER TABLE `members` ADD `left_invited` integer;--> statement-breakpoint
ALTER TABLE `members` ADD `former_manager_id` text REFERENCES members(id) ON DELETE set null;--> statement-breakpoint
CREATE INDEX `members_by_former_manager` ON `members` (`former_manager_id`) WHERE former_manager_id is not null;--> statement-breakpoint
ALTER TABLE `reset_warnings` ADD `postponed_to` integer;--> statement-breakpoint
CREATE TRIGGER member_given_manager AFTER UPDATE OF manager_id ON members
WHEN new.manager_id IS NOT NULL AND new.former_manager_id IS NOT NULL
BEGIN
	UPDATE members SET former_manager_id = NULL WHERE id = new.id;
END;
--> statement-breakpoint
-- Only someone who was created by invitation has a role in that event.
UPDATE members SET left_invited = true
WHERE status = 'deactivated' AND account_id IS NULL
	AND EXISTS (SELECT 1 FROM audit_events
		WHERE subject_id = members.id AND type = 'member.created' AND details ->> 'role' IS NOT NULL)
	AND NOT EXISTS (SELECT 1 FROM audit_events
		WHERE subject_id = members.id AND type IN ('invitation.accepted', 'member.merged'));
--> statement-breakpoint
UPDATE duties SET timing = (
	SELECT json_object('dueOn', due_on, 'days', days) FROM assignments WHERE id = duties.assignment_id);
--> statement-breakpoint
-- A returner or a mover used to get a second duty, with a new date, for what they had already done.
UPDATE duties SET continues_id = (
	SELECT coalesce(max(prior.id) FILTER (WHERE prior.assignment_id = assignments.id), max(prior.id))
	FROM assignments JOIN duties AS prior ON prior.closed_at >= assignments.created_at
	WHERE assignments.id = duties.assignment_id AND prior.member_id = duties.member_id
		AND prior.course_id = duties.course_id AND prior.completed_at = duties.completed_at
		AND prior.closed_because IN ('left', 'unassigned') AND prior.closed_at <= duties.assigned_at
		AND prior.id < duties.id)
WHERE completed_at < assigned_at;
--> statement-breakpoint
WITH RECURSIVE series (id, first_id) AS (
	SELECT later.id, earliest.id FROM duties AS later JOIN duties AS earliest ON earliest.id = later.continues_id
	WHERE earliest.continues_id IS NULL
	UNION ALL SELECT later.id, first_id FROM series JOIN duties AS later ON later.continues_id = series.id)
UPDATE duties SET assigned_on = earliest.assigned_on, due_on = earliest.due_on, due_at = earliest.due_at
FROM series JOIN duties AS earliest ON earliest.id = first_id WHERE series.id = duties.id;
