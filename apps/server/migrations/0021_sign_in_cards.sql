CREATE TABLE `card_sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`card_id` text NOT NULL,
	`token_hash` text NOT NULL,
	`expires_at` integer NOT NULL,
	`last_active_at` integer NOT NULL,
	FOREIGN KEY (`card_id`) REFERENCES `sign_in_cards`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `card_sessions_card_id_unique` ON `card_sessions` (`card_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `card_sessions_token_hash_unique` ON `card_sessions` (`token_hash`);--> statement-breakpoint
CREATE TABLE `sign_in_cards` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`code_hash` text NOT NULL,
	`full_code_hash` text NOT NULL,
	`issued_at` integer NOT NULL,
	`issued_by` text,
	`pin_hash` text,
	`first_used_at` integer,
	`last_used_at` integer,
	`terms_version` text,
	`consented_at` integer,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`issued_by`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sign_in_cards_member_id_unique` ON `sign_in_cards` (`member_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `sign_in_cards_code_hash_unique` ON `sign_in_cards` (`code_hash`);--> statement-breakpoint
CREATE INDEX `sign_in_cards_by_issuer` ON `sign_in_cards` (`issued_by`);
--> statement-breakpoint
-- Someone else printed the card, so it must not open the record of a person who has their own sign-in.
CREATE TRIGGER card_ends_with_account AFTER UPDATE OF account_id ON members WHEN new.account_id IS NOT NULL
BEGIN
	DELETE FROM sign_in_cards WHERE member_id = new.id;
END;
