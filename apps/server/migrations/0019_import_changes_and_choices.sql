CREATE TABLE `import_changes` (
	`member_id` text NOT NULL,
	`organisation_id` text NOT NULL,
	`import_id` text NOT NULL,
	`at` integer NOT NULL,
	`edit` text,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`organisation_id`) REFERENCES `organisations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `import_changes_by_import` ON `import_changes` (`organisation_id`,`import_id`);--> statement-breakpoint
CREATE INDEX `import_changes_by_member` ON `import_changes` (`member_id`);--> statement-breakpoint
CREATE TABLE `import_choices` (
	`id` text PRIMARY KEY NOT NULL,
	`organisation_id` text NOT NULL,
	`kind` text NOT NULL,
	`key` text NOT NULL,
	`label` text,
	`meaning` text NOT NULL,
	`chosen_at` integer NOT NULL,
	FOREIGN KEY (`organisation_id`) REFERENCES `organisations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `import_choices_by_key` ON `import_choices` (`organisation_id`,`kind`,`key`);