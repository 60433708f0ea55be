ALTER TABLE `stripe_subscriptions` ADD `invoice_error` text;--> statement-breakpoint
ALTER TABLE `stripe_subscriptions` ADD `customer_name` text;--> statement-breakpoint
ALTER TABLE `mfa_factors` ADD `has_saved_codes` integer DEFAULT true NOT NULL;