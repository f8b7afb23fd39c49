# Turnlog on PostgreSQL and Redis. Settings go in docker/.env: see docs/deploying.md.
name: turnlog

x-turnlog: &turnlog
  build:
    context: ..
    dockerfile: docker/Dockerfile
  env_file: .env
  environment:
    DATABASE_URL: postgres://turnlog@postgres:5432/turnlog
    # Apart from the URL, so that no character in it needs escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in docker/.env}
    REDIS_URL: redis://redis:6379/0
  volumes:
    - keys:/data # Made on the first start, and the same for every server and worker.
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  init: true
  restart: unless-stopped
  stop_grace_period: 20s

x-often: &often
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 60s

services:
  server:
    <<: *turnlog
    command: [turnlog, serve, --host, 0.0.0.0, --port, "8000"]
    ports: ["${PUBLISH:-127.0.0.1:8000}:8000"]
    networks: [default, backstage]
    ulimits:
      nofile: 65536
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      <<: *often
      test:
        - CMD
        - python
        - -c
        - import http.client as h; c = h.HTTPConnection("127.0.0.1:8000", timeout=4);
          c.request("GET", "/readyz"); exit(c.getresponse().status != 200)

  worker:
    <<: *turnlog
    command: [turnlog, worker, --alive-file, /tmp/alive]
    networks: [backstage]
    depends_on:
      server: { condition: service_healthy }
    healthcheck:
      <<: *often
      test: [CMD-SHELL, "find /tmp/alive -newermt '15 seconds ago' | grep -q ."]

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: turnlog
      POSTGRES_DB: turnlog
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    networks: [backstage]
    shm_size: 256mb
    restart: unless-stopped
    healthcheck:
      <<: *often
      # Over TCP: while it sets itself up, the image runs a server that has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --port=5432, --username=turnlog]

  redis:
    image: redis:7
    command: [redis-server, --port, "6379", --save, ""] # It holds nothing that must last.
    networks: [backstage]
    restart: unless-stopped
    healthcheck:
      <<: *often
      test: [CMD-SHELL, "redis-cli -p 6379 ping | grep -q PONG"]

networks:
  backstage:
    internal: true

volumes:
  keys:
  database:
