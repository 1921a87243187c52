services:
  snippets:
    build: .
    command: [serve, --host, 0.0.0.0, --port, "8000", --workers, "2"]
    ports:
      - "8000:8000"
    environment:
      SNIPPETS_REDIS_URL: redis://redis:6379/0
      SNIPPETS_LOG_FORMAT: json
      # These come from your shell or a .env file, if they are set there.
      SNIPPETS_PUBLIC_URL:
      SNIPPETS_CONTACT:
      SNIPPETS_WEB:
      SNIPPETS_TRUSTED_PROXIES:
      SNIPPETS_API_KEYS:
    volumes:
      - snippets-data:/var/lib/snippets
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped

  redis:
    image: redis:7.4-alpine
    # Every write reaches the disk before it is acknowledged, so a crash loses no word.
    command: [redis-server, --appendonly, "yes", --appendfsync, always]
    volumes:
      - redis-data:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      timeout: 3s
      retries: 12
    restart: unless-stopped

volumes:
  snippets-data:
  redis-data:
