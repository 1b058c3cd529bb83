# Untried: it was written without a Docker engine to run it on. The settings go in a file named .env beside it.
services:
  headroom:
    build: .
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_URL: postgres://headroom@database/headroom
      # Apart from the address, so that the password may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    ports:
      - 127.0.0.1:4100:4100
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: headroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U headroom
      interval: 5s
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
