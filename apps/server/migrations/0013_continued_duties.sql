ALTER TABLE `assignments` ADD `redated_at` integer;--> statement-breakpoint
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
