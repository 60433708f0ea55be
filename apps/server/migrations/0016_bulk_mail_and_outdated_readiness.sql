-- Reset notices used to share the lane of password resets.
update outbox
set lane = 'notices:' || (select organisation_id from members where id = outbox.member_id)
where lane = 'mail' and status <> 'delivered' and member_id is not null
  and (summary like 'Time to retake %' or summary like '% is due again on %')
  and summary not like '% has invited you to security training';
--> statement-breakpoint
-- Release 0.1.0 does not look for a newer one's migrations, but its /readyz writes this fact.
create trigger facts_refuse_outdated before insert on facts when new.name = 'last-ready'
begin
  select raise(abort, 'A newer release has migrated the database. Stop this process.');
end;
