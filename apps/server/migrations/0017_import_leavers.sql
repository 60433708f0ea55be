CREATE TABLE `import_leavers` (
	`member_id` text PRIMARY KEY NOT NULL,
	`organisation_id` text NOT NULL,
	`import_id` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`organisation_id`) REFERENCES `organisations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `import_leavers_by_import` ON `import_leavers` (`organisation_id`,`import_id`);--> statement-breakpoint
CREATE TRIGGER import_leaver_returns AFTER UPDATE OF status ON members
WHEN old.status = 'deactivated' AND new.status <> 'deactivated'
BEGIN
	DELETE FROM import_leavers WHERE member_id = new.id;
END;
