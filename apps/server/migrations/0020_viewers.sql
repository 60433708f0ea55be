ALTER TABLE `members` ADD `trains` integer DEFAULT true NOT NULL;--> statement-breakpoint
CREATE INDEX `members_without_training` ON `members` (`organisation_id`,`status`) WHERE trains = 0;