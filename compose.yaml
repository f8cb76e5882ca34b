# Two replicas, PostgreSQL, Redis and an HTTPS proxy. docs/hosting.md has the steps.
x-interject: &interject
  build: .
  environment:
    INTERJECT_PUBLIC_URL: ${INTERJECT_PUBLIC_URL:?set it in .env, such as https://table.example.org}
    DATABASE_URL: postgres://interject@postgres/interject
    # Beside the URL, so that the password may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set a long random one in .env}
    REDIS_URL: redis://redis
  env_file: .env
  volumes:
    - data:/data
  cap_drop: [ALL]
  logging: &logging
    driver: local

x-replica: &replica
  <<: *interject
  command: serve --host 0.0.0.0
  restart: unless-stopped
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/health/")
    interval: 10s
    timeout: 15s
    start_period: 30s
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  migrate:
    <<: *interject
    command: migrate
    depends_on:
      postgres:
        condition: service_healthy

  web1: *replica
  web2: *replica

  proxy:
    image: caddy:2
    # Caddy takes a trailing slash for a path, and would then forward no other.
    command:
      - sh
      - -c
      - >-
        INTERJECT_PUBLIC_URL="$${INTERJECT_PUBLIC_URL%/}"
        exec caddy run --adapter caddyfile --config /etc/caddy/Caddyfile
    restart: unless-stopped
    environment:
      INTERJECT_PUBLIC_URL: ${INTERJECT_PUBLIC_URL}
      INTERJECT_REPLICAS: web1:8000 web2:8000
      CADDY_OPTIONS: ${CADDY_OPTIONS:-}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s
    depends_on:
      web1:
        condition: service_healthy
      web2:
        condition: service_healthy
    logging: *logging

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: interject
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: during its first start the image runs a passing server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, interject]
      interval: 5s
      start_period: 30s
    logging: *logging

  redis:
    image: redis:7
    # It only passes messages on, so it has nothing to keep.
    command: [redis-server, --save, ""]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    logging: *logging

volumes:
  certificates:
  data:
  database:
