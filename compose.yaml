# The bot and its PostgreSQL. Put BOT_TOKEN and POSTGRES_PASSWORD (letters and digits) in .env, then:
#   docker compose up --detach --build
services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 15s
    environment:
      BOT_TOKEN: ${BOT_TOKEN:?Set BOT_TOKEN in .env}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      PROXY_URL: ${PROXY_URL:-}
      HTTPS_PROXY: ${HTTPS_PROXY:-}
      NO_PROXY: ${NO_PROXY:-}
      SEND_PACING: ${SEND_PACING:-}
      WEBHOOK_URL: ${WEBHOOK_URL:-}
      WEBHOOK_SECRET: ${WEBHOOK_SECRET:-}
      LOG_FORMAT: ${LOG_FORMAT:-}
      BACKUP_DIR: ${BACKUP_DIR:-}
      BACKUP_COUNT: ${BACKUP_COUNT:-}
      # These three describe the inside of this set-up. PORT in .env chooses the port on the host, below.
      DATABASE_URL: postgresql://turnkeeper:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/turnkeeper
      PORT: "8080"
      LISTEN_HOST: 0.0.0.0
    ports:
      # For a reverse proxy and Prometheus on this machine.
      - 127.0.0.1:${PORT:-8080}:8080
    volumes:
      # What `turnkeeper backup` writes outlives the container.
      - files:/data
    depends_on:
      database:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/healthz', timeout=5)"]
      interval: 30s
      start_period: 30s

  database:
    # The Dockerfile installs the client of this version.
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: turnkeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, turnkeeper]
      interval: 5s
      retries: 12

volumes:
  data:
  files:
