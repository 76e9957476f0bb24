# PostgreSQL, the public site, the scheduler with its console, and two workers on one machine, and so behind one outward address. See docs/scaling.md.
name: knockfirst

x-knockfirst: &knockfirst
  build: .
  environment:
    DATABASE_URL: postgresql://knockfirst@database/knockfirst
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
  volumes:
    - home:/home/knockfirst
    - backups:/var/backups/knockfirst
  depends_on:
    database:
      condition: service_healthy

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: knockfirst
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, knockfirst]
      interval: 5s

  serve:
    <<: *knockfirst
    restart: unless-stopped
    ports:
      - 127.0.0.1:8080:8080 # for your TLS proxy

  # For the link that signs you in: docker compose logs run
  run:
    <<: *knockfirst
    restart: unless-stopped
    command: [run, --host, 0.0.0.0, --allow-host, run, --allow-host, console]
    networks:
      default:
        aliases: [console]
    ports:
      - 127.0.0.1:8090:8090
    healthcheck:
      disable: true # every request needs the token

  worker:
    <<: *knockfirst
    restart: unless-stopped
    command: [worker, --host, 0.0.0.0, --port, "8080"]
    stop_grace_period: 2m # a worker drains for up to 90 s
    deploy:
      replicas: 2

  # For one-off commands: docker compose run --rm cli crawl - < sites.csv > listings.jsonl
  cli:
    <<: *knockfirst
    profiles: [cli]
    healthcheck:
      disable: true

volumes:
  home:
  backups:
  database:
