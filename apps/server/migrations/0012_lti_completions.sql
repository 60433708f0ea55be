ALTER TABLE `lti_activities` ADD `refuses_column` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `lti_grades` ADD `completed_at` integer;--> statement-breakpoint
ALTER TABLE `lti_grades` ADD `sent_completed_at` integer;--> statement-breakpoint
-- Only full marks were a completion. Its time is that of the last pass before the grade was stored.
UPDATE `lti_grades` SET `completed_at` = coalesce((
  SELECT max(m.`completed_at`) FROM `module_records` m JOIN `lti_activities` a ON a.`id` = `lti_grades`.`activity_id`
  WHERE m.`member_id` = `lti_grades`.`member_id` AND m.`completed_at` <= `lti_grades`.`changed_at`
    AND m.`course_id` = coalesce(a.`course_id`, m.`course_id`) AND m.`module_id` = coalesce(a.`module_id`, m.`module_id`)
), `changed_at`) WHERE `score` = 100;--> statement-breakpoint
UPDATE `lti_grades` SET `sent_completed_at` = `completed_at` WHERE `sent_score` = 100;--> statement-breakpoint
-- A Canvas link that named no column has no assignment, and can never be given one.
UPDATE `lti_activities` SET `line_items_url` = NULL
WHERE `line_item_url` IS NULL AND `connection_id` IN (SELECT `id` FROM `lti_connections` WHERE `kind` = 'canvas');
