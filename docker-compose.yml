# Needs five secrets in .env and has no defaults for them. docs/configuration.md shows how to make them.
name: ambit

x-ambit: &ambit
  build: .
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-telemetry: &telemetry # Reachable on the stack's own network only.
  AMBIT_METRICS_PORT: '9464'
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}

x-service: &service
  <<: *ambit
  restart: unless-stopped
  # Longer than AMBIT_SHUTDOWN_GRACE_SECONDS, so that a worker can hand its Runs back.
  stop_grace_period: 35s
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:8420/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
    interval: 10s
    timeout: 5s
    start_period: 20s

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    shm_size: 256mb
    environment:
      POSTGRES_USER: ambit
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ['postgres:/var/lib/postgresql']
    healthcheck:
      # Over TCP, because the server that runs during first set-up answers on its socket only.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, ambit]
      interval: 2s
      retries: 30

  redis:
    image: redis:8
    restart: unless-stopped
    # BullMQ needs noeviction: an evicted key is a lost job.
    command:
      [
        redis-server,
        --appendonly,
        'yes',
        --maxmemory-policy,
        noeviction,
        --requirepass,
        '${REDIS_PASSWORD:?set it in .env}',
      ]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    volumes: ['redis:/data']
    healthcheck:
      test: [CMD-SHELL, 'redis-cli ping | grep -q PONG']
      interval: 2s
      retries: 30

  migrate:
    <<: *ambit
    command: [migrate]
    depends_on:
      postgres: { condition: service_healthy }
    environment:
      DATABASE_URL: postgres://ambit:${POSTGRES_PASSWORD:?set it in .env}@postgres/ambit
      AMBIT_API_DATABASE_PASSWORD: ${AMBIT_API_DATABASE_PASSWORD:?set it in .env}
      AMBIT_WORKER_DATABASE_PASSWORD: ${AMBIT_WORKER_DATABASE_PASSWORD:?set it in .env}
      AMBIT_SECRET_KEY: ${AMBIT_SECRET_KEY:?set it in .env}

  api:
    <<: *service
    command: [api]
    ports: ['127.0.0.1:${AMBIT_PORT:-8420}:8420']
    environment:
      <<: *telemetry
      DATABASE_URL: postgres://ambit_api:${AMBIT_API_DATABASE_PASSWORD:?set it in .env}@postgres/ambit
      REDIS_URL: &redis-url redis://:${REDIS_PASSWORD:?set it in .env}@redis
      AMBIT_LOG_LEVEL: ${AMBIT_LOG_LEVEL:-}
      AMBIT_OIDC_ISSUER: ${AMBIT_OIDC_ISSUER:-}
      AMBIT_OIDC_AUDIENCE: ${AMBIT_OIDC_AUDIENCE:-}

  worker:
    <<: *service
    command: [worker]
    environment:
      <<: *telemetry
      DATABASE_URL: postgres://ambit_worker:${AMBIT_WORKER_DATABASE_PASSWORD:?set it in .env}@postgres/ambit
      REDIS_URL: *redis-url
      AMBIT_SECRET_KEY: ${AMBIT_SECRET_KEY:?set it in .env}
      AMBIT_WORKER_PORT: '8420'
      AMBIT_LOG_LEVEL: ${AMBIT_LOG_LEVEL:-}
      AMBIT_WORKER_CONCURRENCY: ${AMBIT_WORKER_CONCURRENCY:-}
      AMBIT_EGRESS_ALLOW: ${AMBIT_EGRESS_ALLOW:-}

volumes:
  postgres:
  redis:
