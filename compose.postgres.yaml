# Two shard processes on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD (letters and digits,
# because it goes into a URL) in .env. Add COMPOSE_FILE=compose.postgres.yaml there too, then:
#   docker compose up --detach --build

# Without a name, Compose would name the volumes after this folder, and a new folder would start empty.
# COMPOSE_PROJECT_NAME in .env overrides it.
name: stampede

x-settings: &settings
  STAMPEDE_DATABASE: postgresql://stampede:${POSTGRES_PASSWORD:?set it in .env}@postgres/stampede
  STAMPEDE_SHARD_COUNT: "2"
  STAMPEDE_HTTP_PORT: "8080"

x-shard: &shard
  build: .
  env_file: .env
  depends_on:
    postgres:
      condition: service_healthy
  volumes:
    - stampede:/var/lib/stampede
  restart: unless-stopped
  stop_grace_period: 20s
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  logging:
    driver: local

services:
  shard-0:
    <<: *shard
    environment:
      <<: *settings
      STAMPEDE_SHARD_IDS: "0"

  shard-1:
    <<: *shard
    environment:
      <<: *settings
      STAMPEDE_SHARD_IDS: "1"

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: stampede
      POSTGRES_DB: stampede
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      # Over TCP, on which the server does not listen until its first set-up is done.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=stampede]
      interval: 5s
      retries: 12
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    logging:
      driver: local

volumes:
  stampede:
  postgres:
