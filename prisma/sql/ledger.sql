-- These are identifiers, and comparing them by bytes makes their indexes much cheaper.
ALTER TABLE "Event"
  ALTER COLUMN "stream" TYPE TEXT COLLATE "C",
  ALTER COLUMN "sender" TYPE TEXT COLLATE "C",
  ALTER COLUMN "commandId" TYPE TEXT COLLATE "C";

-- A command happens once. Its events are neighbours, so only the first needs finding.
CREATE UNIQUE INDEX "Event_command_key" ON "Event" ("sender", "commandId") WHERE "ordinal" = 0;

CREATE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'Events are immutable: % is not allowed on the ledger.', TG_OP;
END $$;

CREATE TRIGGER events_are_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON "Event"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();
ALTER TABLE "Event" ENABLE ALWAYS TRIGGER events_are_immutable;

-- Stores a batch of commands whole, or stores nothing and lists the events that are in conflict.
-- The lock is held until the commit, so positions become visible in order and with no gaps.
-- An event's "position" comes in as its place in the batch, and "head" goes out as the position before the batch.
-- "origin" names the instance in its notification to the others, and is null if it is alone.
CREATE FUNCTION append_commands(events json, secrets json, names json, prose json, origin text,
                                OUT head bigint, OUT conflicts int[])
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('spellkeeper.ledger'));
  IF current_setting('synchronous_commit') = 'off' THEN
    PERFORM set_config('synchronous_commit', 'on', true);
  END IF;
  SELECT coalesce(max("position"), 0) INTO head FROM "Event";
  BEGIN
    INSERT INTO "Event" ("position", "stream", "version", "type", "schemaVersion", "sender", "commandId",
                         "commandName", "ordinal", "at", "body", "salt", "hash")
    SELECT head + e."position", e."stream", e."version", e."type", e."schemaVersion", e."sender", e."commandId",
           e."commandName", e."ordinal", e."at", e."body", e."salt", e."hash"
    FROM json_populate_recordset(NULL::"Event", events) e;
  EXCEPTION WHEN unique_violation THEN
    SELECT array_agg(e."position") INTO conflicts
    FROM json_populate_recordset(NULL::"Event", events) e
    WHERE (SELECT true FROM "Event" s WHERE s."stream" = e."stream" AND s."version" = e."version")
       OR (SELECT true FROM "Event" s WHERE s."sender" = e."sender" AND s."commandId" = e."commandId" AND s."ordinal" = 0);
    IF conflicts IS NULL THEN RAISE; END IF;
    RETURN;
  END;
  IF secrets IS NOT NULL THEN
    INSERT INTO "Secret" SELECT * FROM json_each_text(secrets) ON CONFLICT ("id") DO UPDATE SET "value" = excluded."value";
  END IF;
  IF names IS NOT NULL THEN
    INSERT INTO "Name" SELECT * FROM json_each_text(names) ON CONFLICT ("id") DO UPDATE SET "value" = excluded."value";
  END IF;
  IF prose IS NOT NULL THEN
    INSERT INTO "Prose" SELECT * FROM json_populate_recordset(NULL::"Prose", prose);
  END IF;
  IF origin IS NOT NULL THEN
    PERFORM pg_notify('ledger', origin);
  END IF;
END $$;
