CREATE TABLE `absences` (
	`id` integer PRIMARY KEY NOT NULL,
	`organisation_id` text NOT NULL,
	`member_id` text NOT NULL,
	`from_on` text NOT NULL,
	`until_on` text,
	`set_by` text NOT NULL,
	`entered_at` integer NOT NULL,
	`since_on` text NOT NULL,
	`back_on` text,
	`ended_at` integer,
	FOREIGN KEY (`organisation_id`) REFERENCES `organisations`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `absences_by_member` ON `absences` (`member_id`,`since_on`,`back_on`);--> statement-breakpoint
CREATE INDEX `absences_by_organisation` ON `absences` (`organisation_id`,`back_on`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_current_absence` ON `absences` (`member_id`) WHERE ended_at is null;--> statement-breakpoint
CREATE TABLE `notice_cutoffs` (
	`organisation_id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`organisation_id`) REFERENCES `organisations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
DROP INDEX `open_duties_by_department`;--> statement-breakpoint
DROP INDEX `open_duties_by_manager`;--> statement-breakpoint
ALTER TABLE `duties` ADD `is_starter` integer;--> statement-breakpoint
ALTER TABLE `duties` ADD `held_until` integer;--> statement-breakpoint
ALTER TABLE `duties` ADD `away_at` integer;--> statement-breakpoint
ALTER TABLE `duties` ADD `back_at` integer;--> statement-breakpoint
ALTER TABLE `duties` ADD `usual_due_on` text;--> statement-breakpoint
ALTER TABLE `duties` ADD `days_after_return` integer;--> statement-breakpoint
CREATE INDEX `open_duties_by_department` ON `duties` (`organisation_id`,"department" collate nocase,`course_id`,`assignment_id`,`completed_at`,`due_at`,`is_started`,`completed_modules`,`member_name`,`held_until`,`away_at`,`back_at`,`closed_at`) WHERE closed_at is null;--> statement-breakpoint
CREATE INDEX `open_duties_by_manager` ON `duties` (`organisation_id`,`manager_id`,`completed_at`,`due_at`,`is_started`,`course_id`,`assignment_id`,`held_until`,`away_at`,`back_at`,`closed_at`) WHERE closed_at is null;--> statement-breakpoint
DROP VIEW duty_steps;--> statement-breakpoint
-- When a duty began and ceased to count as assigned, as completed and as overdue. While it is unfinished
-- and its member is away, two more steps take it out of the first and the last. Times are cut to the
-- start of their day in UTC, but for those set ahead, so that an assignment has few movements.
CREATE VIEW duty_steps AS
SELECT id AS duty_id, assignment_id,
	iif(sign = 1,
		CASE figure WHEN 'assigned' THEN began WHEN 'completed' THEN max(began, done)
			WHEN 'overdue' THEN max(began, due_at) WHEN 'away' THEN max(began, away_at)
			ELSE max(began, due_at, away_at) END,
		CASE figure WHEN 'assigned' THEN ended WHEN 'completed' THEN ended
			WHEN 'overdue' THEN min(done, ended) ELSE min(done, ended, back_at) END) AS at,
	sign * ((figure = 'assigned') - (figure = 'away')) AS assigned,
	sign * (figure = 'completed') AS completed,
	sign * ((figure = 'overdue') - (figure = 'away when overdue')) AS overdue
FROM (
	SELECT id, assignment_id, due_at, held_until, away_at, back_at,
		coalesce(held_until, assigned_at / 86400000 * 86400000) AS began,
		coalesce(completed_at / 86400000 * 86400000, 1e15) AS done,
		coalesce(closed_at / 86400000 * 86400000, 1e15) AS ended
	FROM duties)
CROSS JOIN (SELECT column1 AS figure FROM (VALUES
	('assigned'), ('completed'), ('overdue'), ('away'), ('away when overdue')))
CROSS JOIN (SELECT column1 AS sign FROM (VALUES (1), (-1)))
WHERE CASE figure WHEN 'assigned' THEN held_until IS NULL OR began < ended
		WHEN 'completed' THEN max(began, done) < ended
		WHEN 'overdue' THEN max(began, due_at) < min(done, ended)
		WHEN 'away' THEN max(began, away_at) < min(done, ended, back_at)
		ELSE max(began, due_at, away_at) < min(done, ended, back_at) END
	AND at < 1e15;
--> statement-breakpoint
DROP TRIGGER duty_changing;--> statement-breakpoint
CREATE TRIGGER duty_changing
BEFORE UPDATE OF assignment_id, assigned_at, due_at, completed_at, closed_at, held_until, away_at, back_at ON duties
WHEN (old.assignment_id, old.assigned_at, old.due_at, old.completed_at, old.closed_at, old.held_until, old.away_at, old.back_at)
	IS NOT (new.assignment_id, new.assigned_at, new.due_at, new.completed_at, new.closed_at, new.held_until, new.away_at, new.back_at)
BEGIN
	INSERT INTO duty_movements SELECT assignment_id, at, -assigned, -completed, -overdue
		FROM duty_steps WHERE duty_id = old.id
			AND EXISTS (SELECT 1 FROM assignments WHERE id = old.assignment_id)
		ON CONFLICT DO UPDATE SET assigned = assigned + excluded.assigned,
			completed = completed + excluded.completed, overdue = overdue + excluded.overdue;
END;
--> statement-breakpoint
DROP TRIGGER duty_changed;--> statement-breakpoint
CREATE TRIGGER duty_changed
AFTER UPDATE OF assignment_id, assigned_at, due_at, completed_at, closed_at, held_until, away_at, back_at ON duties
WHEN (old.assignment_id, old.assigned_at, old.due_at, old.completed_at, old.closed_at, old.held_until, old.away_at, old.back_at)
	IS NOT (new.assignment_id, new.assigned_at, new.due_at, new.completed_at, new.closed_at, new.held_until, new.away_at, new.back_at)
BEGIN
	INSERT INTO duty_movements SELECT assignment_id, at, assigned, completed, overdue
		FROM duty_steps WHERE duty_id = new.id
		ON CONFLICT DO UPDATE SET assigned = assigned + excluded.assigned,
			completed = completed + excluded.completed, overdue = overdue + excluded.overdue;
END;
--> statement-breakpoint
-- Until now, the audit log was searched for whatever might have brought a reset forward.
INSERT INTO notice_cutoffs SELECT organisations.id, max(at)
FROM organisations JOIN audit_events ON audit_events.organisation_id = organisations.id
WHERE type IN ('auto-reset.changed', 'admin.appointed', 'member.assigned', 'member.unlinked', 'member.changed',
	'member.deactivated', 'member.reactivated', 'member.deleted', 'member.merged',
	'assignment.created', 'assignment.changed', 'assignment.withdrawn')
GROUP BY 1;
