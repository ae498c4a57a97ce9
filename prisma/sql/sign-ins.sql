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
