CREATE TABLE `group_members` (
	`group_id` text NOT NULL,
	`member_id` text NOT NULL,
	`began_at` integer NOT NULL,
	`ended_at` integer,
	FOREIGN KEY (`group_id`) REFERENCES `member_groups`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_open_group_member` ON `group_members` (`member_id`,`group_id`) WHERE ended_at is null;--> statement-breakpoint
CREATE INDEX `group_members_by_member` ON `group_members` (`member_id`);--> statement-breakpoint
CREATE INDEX `group_members_by_group` ON `group_members` (`group_id`,`ended_at`,`member_id`,`began_at`);--> statement-breakpoint
CREATE TABLE `member_groups` (
	`id` text PRIMARY KEY NOT NULL,
	`organisation_id` text NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`rule` text,
	`matched_on` text,
	`created_at` integer NOT NULL,
	`deleted_at` integer,
	FOREIGN KEY (`organisation_id`) REFERENCES `organisations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `groups_by_organisation` ON `member_groups` (`organisation_id`,`deleted_at`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_group_of_a_name` ON `member_groups` (`organisation_id`,`name_key`) WHERE deleted_at is null;--> statement-breakpoint
ALTER TABLE `assignments` ADD `group_id` text REFERENCES member_groups(id);