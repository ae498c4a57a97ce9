# Two sites and two workers behind Caddy. docs/scaling.md says what to put in .env.
x-spellkeeper: &spellkeeper
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  deploy:
    replicas: 2
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  environment:
    DATABASE_URL: postgres://spellkeeper:${POSTGRES_PASSWORD:?Set it in .env, to letters and digits.}@postgres/spellkeeper
    REDIS_URL: redis://:${REDIS_PASSWORD:?Set it in .env, to letters and digits.}@redis
    PUBLIC_URL: ${PUBLIC_URL:?Set it in .env, to the address of the site.}
    TRUSTED_PROXIES: 172.28.53.2
    METRICS_TOKEN: ${METRICS_TOKEN:-}
    SMTP_URL: ${SMTP_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      PUBLIC_URL: ${PUBLIC_URL}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default: { ipv4_address: 172.28.53.2 }
    depends_on:
      site: { condition: service_healthy }

  site:
    <<: *spellkeeper
    command: start --role site --host 0.0.0.0

  worker:
    <<: *spellkeeper
    command: start --role worker --host 0.0.0.0

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: postgres -c max_connections=300
    environment:
      POSTGRES_USER: spellkeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username spellkeeper
      interval: 5s

  # It keeps nothing on disk, since the workers fill an empty queue again from the ledger.
  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save "" --appendonly no --maxmemory-policy noeviction --requirepass ${REDIS_PASSWORD}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 5s

networks:
  default:
    ipam:
      config:
        # The proxy's address lies outside the range that the others are given.
        - { subnet: 172.28.53.0/24, ip_range: 172.28.53.128/25 }

volumes:
  certificates:
  database:
