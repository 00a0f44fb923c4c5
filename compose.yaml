# One process on SQLite. Put DISCORD_TOKEN in .env, then: docker compose up --detach --build

# Without a name, Compose would name the volumes after this folder, and a new folder would start empty.
# COMPOSE_PROJECT_NAME in .env overrides it.
name: stampede

services:
  stampede:
    build: .
    env_file: .env
    environment:
      # Set here so that a path in .env, meant for the host, cannot move it off the volume.
      STAMPEDE_DATABASE: /var/lib/stampede/stampede.db
      STAMPEDE_HTTP_PORT: "8080"
    volumes:
      - stampede:/var/lib/stampede
    restart: unless-stopped
    stop_grace_period: 20s
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    logging:
      driver: local # It rotates, which the default does not.

volumes:
  stampede:
