CREATE TABLE `print_lists` (
	`member_id` text PRIMARY KEY NOT NULL,
	`is_owed` integer NOT NULL,
	`sent_on` text,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `team_tallies` (
	`member_id` text PRIMARY KEY NOT NULL,
	`counted_at` integer NOT NULL,
	`tallies` text NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `programmes` ADD `escalation_days` integer DEFAULT 14;--> statement-breakpoint
ALTER TABLE `programmes` ADD `forwards_reminders` integer DEFAULT true NOT NULL;--> statement-breakpoint
CREATE INDEX `managers_by_manager` ON `members` (`manager_id`,`id`,`role`) WHERE role <> 'employee';--> statement-breakpoint
DROP TRIGGER member_given_manager;
--> statement-breakpoint
-- Someone who is moved no longer goes back to a manager who has left.
CREATE TRIGGER member_given_manager AFTER UPDATE OF manager_id ON members
WHEN new.manager_id IS NOT old.manager_id AND new.former_manager_id IS NOT NULL
BEGIN
	UPDATE members SET former_manager_id = NULL WHERE id = new.id;
END;
--> statement-breakpoint
-- Where people already have no address, the upgrade would start mail to their managers.
INSERT INTO programmes (organisation_id, time_zone, sends_reminders, sends_digests, refresher_pace,
	hides_checklist, forwards_reminders)
SELECT DISTINCT organisation_id, 'Europe/London', true, true, 'spaced', false, false
FROM members WHERE email IS NULL AND status <> 'deactivated'
ON CONFLICT DO UPDATE SET forwards_reminders = false;
