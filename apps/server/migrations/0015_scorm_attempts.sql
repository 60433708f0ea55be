CREATE TABLE `scorm_attempts` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`course_id` text NOT NULL,
	`name` text NOT NULL,
	`created_member` integer NOT NULL,
	`cycle` integer DEFAULT 1 NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`modules` text NOT NULL,
	`last_module_id` text,
	`started_at` integer,
	`completed_at` integer,
	`last_active_at` integer NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `scorm_attempts_by_member` ON `scorm_attempts` (`member_id`,`course_id`);--> statement-breakpoint
ALTER TABLE `attempts` ADD `via` text;--> statement-breakpoint
-- A member who has no other way in took every earlier quiz in a SCORM package.
UPDATE `attempts` SET `via` = 'scorm' WHERE `member_id` IN (
	SELECT `member_id` FROM `identities` JOIN `members` ON `members`.`id` = `member_id`
	WHERE `account_id` IS NULL GROUP BY `member_id` HAVING min(`kind` = 'scorm')
);
