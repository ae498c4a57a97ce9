-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "isAnonymous" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "playerId" TEXT NOT NULL,
    "guestPlayerIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "isAdministrator" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" TIMESTAMP(3),
    "refreshTokenExpiresAt" TIMESTAMP(3),
    "scope" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "usedAt" TIMESTAMP(3),
    "userId" TEXT NOT NULL,

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AccountLink" (
    "hash" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "AccountLink_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Verification" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Verification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "id" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "until" BIGINT NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CallingTeam" (
    "id" TEXT NOT NULL,
    "audience" TEXT NOT NULL,
    "found" BOOLEAN NOT NULL,
    "changed" INTEGER NOT NULL,

    CONSTRAINT "CallingTeam_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Call" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "heardBy" TEXT[],
    "endsAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Call_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FriendlyFixture" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "parties" TEXT[],

    CONSTRAINT "FriendlyFixture_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "NamedPlayer" (
    "id" TEXT NOT NULL,
    "keeper" TEXT NOT NULL,
    "account" TEXT,
    "claimed" INTEGER,

    CONSTRAINT "NamedPlayer_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Club" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "addressDigest" TEXT NOT NULL,
    "secretary" TEXT,
    "sample" BOOLEAN NOT NULL,
    "visibility" TEXT NOT NULL,

    CONSTRAINT "Club_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Team" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "club" TEXT NOT NULL,
    "founder" TEXT,
    "sample" BOOLEAN NOT NULL,
    "captain" TEXT,
    "roster" TEXT[],

    CONSTRAINT "Team_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Docket" (
    "id" TEXT NOT NULL,
    "season" TEXT,
    "players" TEXT[],
    "open" INTEGER[],
    "proposals" INTEGER[],
    "provisional" BOOLEAN NOT NULL,
    "confirmedBy" INTEGER[],
    "revision" INTEGER NOT NULL,

    CONSTRAINT "Docket_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Deputy" (
    "id" TEXT NOT NULL,
    "league" TEXT NOT NULL,
    "player" TEXT NOT NULL,

    CONSTRAINT "Deputy_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FeedEntry" (
    "id" TEXT NOT NULL,
    "season" TEXT NOT NULL,
    "home" TEXT NOT NULL,
    "away" TEXT NOT NULL,
    "dutyTeam" TEXT,
    "moderator" TEXT,
    "startsAt" TIMESTAMP(3),
    "endsAt" TIMESTAMP(3),
    "venue" TEXT,
    "dated" BOOLEAN NOT NULL,
    "sequence" INTEGER NOT NULL,
    "changedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "FeedEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "players" TEXT[],
    "scorer" TEXT,
    "awaited" TEXT[],
    "summary" JSON NOT NULL,
    "ended" INTEGER,
    "endedAt" TIMESTAMP(3),
    "settled" INTEGER,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WordList" (
    "id" TEXT NOT NULL,
    "packed" BYTEA NOT NULL,
    "open" BOOLEAN NOT NULL,

    CONSTRAINT "WordList_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Heartbeat_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OfficialAct" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "scope" TEXT NOT NULL,
    "act" JSON NOT NULL,

    CONSTRAINT "OfficialAct_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "JobFailure" (
    "id" TEXT NOT NULL,
    "queue" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "JobFailure_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "League" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "addressDigest" TEXT NOT NULL,
    "organiser" TEXT NOT NULL,
    "sample" BOOLEAN NOT NULL,
    "hidden" BOOLEAN NOT NULL,
    "visibility" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "League_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Season" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "lastChange" INTEGER NOT NULL,
    "league" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "settings" JSON NOT NULL,
    "teams" TEXT[],
    "started" BOOLEAN NOT NULL,
    "playBegan" BOOLEAN NOT NULL,
    "playingOff" INTEGER[],
    "ending" JSON,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Fixture" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "season" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "division" INTEGER NOT NULL,
    "stage" INTEGER NOT NULL,
    "group" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "playOff" BOOLEAN NOT NULL,
    "home" TEXT NOT NULL,
    "away" TEXT NOT NULL,
    "standing" TEXT NOT NULL,
    "duty" JSON NOT NULL,
    "onDuty" TEXT,
    "calls" JSON NOT NULL,
    "awaited" TEXT[],
    "result" JSON,
    "revision" INTEGER NOT NULL,

    CONSTRAINT "Fixture_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Board" (
    "id" TEXT NOT NULL,
    "fixture" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "playOff" BOOLEAN NOT NULL,
    "home" TEXT[],
    "away" TEXT[],
    "game" TEXT,
    "games" TEXT[],
    "started" BOOLEAN NOT NULL,
    "result" JSON,
    "waiting" TEXT[],
    "decided" INTEGER,
    "decidedAt" TIMESTAMP(3),

    CONSTRAINT "Board_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SeasonChange" (
    "id" TEXT NOT NULL,
    "season" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "event" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "fixtureId" TEXT,

    CONSTRAINT "SeasonChange_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Departure" (
    "id" TEXT NOT NULL,
    "guestIds" TEXT[],

    CONSTRAINT "Departure_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Event" (
    "position" BIGINT NOT NULL,
    "stream" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "schemaVersion" INTEGER NOT NULL,
    "sender" TEXT NOT NULL,
    "commandId" TEXT NOT NULL,
    "commandName" TEXT NOT NULL,
    "ordinal" INTEGER NOT NULL,
    "at" BIGINT NOT NULL,
    "body" JSON NOT NULL,
    "salt" TEXT,
    "hash" TEXT NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("position")
);

-- CreateTable
CREATE TABLE "Checkpoint" (
    "id" TEXT NOT NULL,
    "position" BIGINT NOT NULL,

    CONSTRAINT "Checkpoint_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Secret" (
    "id" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Name" (
    "id" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Name_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Prose" (
    "hash" TEXT NOT NULL,
    "salt" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "stream" TEXT NOT NULL,

    CONSTRAINT "Prose_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Notice" (
    "id" SERIAL NOT NULL,
    "player" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "about" JSON NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,
    "changedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "mailAt" TIMESTAMP(3),
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "mailedAt" TIMESTAMP(3),

    CONSTRAINT "Notice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "NoticeCause" (
    "id" TEXT NOT NULL,

    CONSTRAINT "NoticeCause_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "NoticeChoice" (
    "player" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "delivery" TEXT NOT NULL,

    CONSTRAINT "NoticeChoice_pkey" PRIMARY KEY ("player","kind")
);

-- CreateTable
CREATE TABLE "Review" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "reviewedAt" TIMESTAMP(3) NOT NULL,
    "findings" JSON NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Accuracy" (
    "game" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "player" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "percent" DOUBLE PRECISION NOT NULL,
    "proved" BOOLEAN NOT NULL,

    CONSTRAINT "Accuracy_pkey" PRIMARY KEY ("game","seat")
);

-- CreateTable
CREATE TABLE "ReviewBacklog" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "ReviewBacklog_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MemberMove" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "place" TEXT NOT NULL,
    "player" TEXT NOT NULL,
    "joined" BOOLEAN NOT NULL,

    CONSTRAINT "MemberMove_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DivisionHonours" (
    "id" TEXT NOT NULL,
    "season" TEXT NOT NULL,
    "division" INTEGER NOT NULL,
    "champion" TEXT,
    "runnersUp" TEXT[],
    "promoted" TEXT[],

    CONSTRAINT "DivisionHonours_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SeasonPenalties" (
    "id" TEXT NOT NULL,
    "teams" TEXT[],
    "matchPoints" INTEGER[],

    CONSTRAINT "SeasonPenalties_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "User_playerId_key" ON "User"("playerId");

-- CreateIndex
CREATE INDEX "User_guestPlayerIds_idx" ON "User" USING GIN ("guestPlayerIds");

-- CreateIndex
CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE INDEX "Session_expiresAt_idx" ON "Session"("expiresAt");

-- CreateIndex
CREATE INDEX "Account_userId_idx" ON "Account"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_userId_name_key" ON "ApiToken"("userId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "AccountLink_userId_purpose_key" ON "AccountLink"("userId", "purpose");

-- CreateIndex
CREATE INDEX "Verification_identifier_idx" ON "Verification"("identifier");

-- CreateIndex
CREATE INDEX "CallingTeam_found_idx" ON "CallingTeam"("found");

-- CreateIndex
CREATE INDEX "Call_heardBy_idx" ON "Call" USING GIN ("heardBy");

-- CreateIndex
CREATE INDEX "FriendlyFixture_parties_idx" ON "FriendlyFixture" USING GIN ("parties");

-- CreateIndex
CREATE INDEX "NamedPlayer_keeper_idx" ON "NamedPlayer"("keeper");

-- CreateIndex
CREATE INDEX "NamedPlayer_account_idx" ON "NamedPlayer"("account");

-- CreateIndex
CREATE INDEX "NamedPlayer_claimed_idx" ON "NamedPlayer"("claimed");

-- CreateIndex
CREATE UNIQUE INDEX "Club_position_key" ON "Club"("position");

-- CreateIndex
CREATE UNIQUE INDEX "Club_addressDigest_key" ON "Club"("addressDigest");

-- CreateIndex
CREATE INDEX "Club_secretary_idx" ON "Club"("secretary");

-- CreateIndex
CREATE UNIQUE INDEX "Team_position_key" ON "Team"("position");

-- CreateIndex
CREATE INDEX "Team_club_idx" ON "Team"("club");

-- CreateIndex
CREATE INDEX "Team_founder_idx" ON "Team"("founder");

-- CreateIndex
CREATE INDEX "Team_roster_idx" ON "Team" USING GIN ("roster");

-- CreateIndex
CREATE INDEX "Docket_season_idx" ON "Docket"("season");

-- CreateIndex
CREATE INDEX "Docket_players_idx" ON "Docket" USING GIN ("players");

-- CreateIndex
CREATE INDEX "Deputy_player_idx" ON "Deputy"("player");

-- CreateIndex
CREATE INDEX "FeedEntry_season_startsAt_idx" ON "FeedEntry"("season", "startsAt");

-- CreateIndex
CREATE INDEX "FeedEntry_home_idx" ON "FeedEntry"("home");

-- CreateIndex
CREATE INDEX "FeedEntry_away_idx" ON "FeedEntry"("away");

-- CreateIndex
CREATE INDEX "FeedEntry_dutyTeam_idx" ON "FeedEntry"("dutyTeam");

-- CreateIndex
CREATE INDEX "FeedEntry_moderator_idx" ON "FeedEntry"("moderator");

-- CreateIndex
CREATE INDEX "Game_players_idx" ON "Game" USING GIN ("players");

-- CreateIndex
CREATE INDEX "Game_scorer_idx" ON "Game"("scorer");

-- CreateIndex
CREATE INDEX "Game_status_idx" ON "Game"("status");

-- CreateIndex
CREATE INDEX "Game_settled_idx" ON "Game"("settled");

-- CreateIndex
CREATE INDEX "OfficialAct_scope_position_idx" ON "OfficialAct"("scope", "position");

-- CreateIndex
CREATE UNIQUE INDEX "League_position_key" ON "League"("position");

-- CreateIndex
CREATE UNIQUE INDEX "League_addressDigest_key" ON "League"("addressDigest");

-- CreateIndex
CREATE INDEX "League_organiser_idx" ON "League"("organiser");

-- CreateIndex
CREATE UNIQUE INDEX "Season_position_key" ON "Season"("position");

-- CreateIndex
CREATE INDEX "Season_league_idx" ON "Season"("league");

-- CreateIndex
CREATE INDEX "Season_teams_idx" ON "Season" USING GIN ("teams");

-- CreateIndex
CREATE INDEX "Fixture_season_idx" ON "Fixture"("season");

-- CreateIndex
CREATE INDEX "Fixture_home_idx" ON "Fixture"("home");

-- CreateIndex
CREATE INDEX "Fixture_away_idx" ON "Fixture"("away");

-- CreateIndex
CREATE INDEX "Fixture_onDuty_idx" ON "Fixture"("onDuty");

-- CreateIndex
CREATE INDEX "Fixture_awaited_idx" ON "Fixture" USING GIN ("awaited");

-- CreateIndex
CREATE INDEX "Board_fixture_idx" ON "Board"("fixture");

-- CreateIndex
CREATE INDEX "Board_waiting_idx" ON "Board" USING GIN ("waiting");

-- CreateIndex
CREATE INDEX "SeasonChange_season_position_idx" ON "SeasonChange"("season", "position");

-- CreateIndex
CREATE UNIQUE INDEX "Event_stream_version_key" ON "Event"("stream", "version");

-- CreateIndex
CREATE INDEX "Prose_author_idx" ON "Prose"("author");

-- CreateIndex
CREATE INDEX "Notice_player_id_idx" ON "Notice"("player", "id");

-- CreateIndex
CREATE INDEX "Notice_player_read_idx" ON "Notice"("player", "read");

-- CreateIndex
CREATE INDEX "Notice_changedAt_idx" ON "Notice"("changedAt");

-- CreateIndex
CREATE INDEX "Notice_mailAt_idx" ON "Notice"("mailAt");

-- CreateIndex
CREATE UNIQUE INDEX "Notice_topic_player_key" ON "Notice"("topic", "player");

-- CreateIndex
CREATE INDEX "Accuracy_player_rules_endedAt_idx" ON "Accuracy"("player", "rules", "endedAt");

-- CreateIndex
CREATE INDEX "MemberMove_place_idx" ON "MemberMove"("place");

-- CreateIndex
CREATE INDEX "DivisionHonours_season_idx" ON "DivisionHonours"("season");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Account" ADD CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AccountLink" ADD CONSTRAINT "AccountLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- prisma/sql/ledger.sql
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

-- prisma/sql/sign-ins.sql
-- However a sign-in ends, every instance hears whose it was, and looks again at that person's open sockets.
CREATE FUNCTION announce_sign_in_ended() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_notify('sign_ins', to_jsonb(OLD) ->> TG_ARGV[0]);
  RETURN NULL;
END $$;

CREATE TRIGGER session_ended AFTER DELETE ON "Session"
  FOR EACH ROW EXECUTE FUNCTION announce_sign_in_ended('userId');
CREATE TRIGGER api_token_revoked AFTER DELETE ON "ApiToken"
  FOR EACH ROW EXECUTE FUNCTION announce_sign_in_ended('userId');
CREATE TRIGGER administrator_removed AFTER UPDATE OF "isAdministrator" ON "User"
  FOR EACH ROW WHEN (OLD."isAdministrator" AND NOT NEW."isAdministrator")
  EXECUTE FUNCTION announce_sign_in_ended('id');
