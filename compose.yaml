# Two Lockline instances that share PostgreSQL and Redis, behind a proxy that gets its own TLS certificate.
#
#   [ -e .env ] || (umask 077; printf 'LOCKLINE_DOMAIN=play.example\nPOSTGRES_PASSWORD=%s\n' "$(openssl rand -hex 16)" > .env)
#   docker compose up --build
#
# Put your own domain in the first command, and keep the `.env` that it writes: PostgreSQL remembers its
# first password. It needs Docker 27 or later. See docs/hosting.md.

# Docker's default driver never rotates a log. This one keeps 100 MB for each container.
x-lasting: &lasting
  restart: unless-stopped
  logging:
    driver: local

services:
  proxy:
    <<: *lasting
    image: caddy:2
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    networks:
      public:
      front:
        ipv4_address: 172.30.0.2
    depends_on: [lockline-1, lockline-2]

  lockline-1: &lockline
    <<: *lasting
    build: .
    environment:
      LOCKLINE_DATABASE: postgresql://lockline@postgresql/lockline
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      LOCKLINE_REDIS: redis://redis:6379
      LOCKLINE_PUBLIC_URL: https://${LOCKLINE_DOMAIN:-localhost}
      LOCKLINE_TRUSTED_PROXIES: 172.30.0.2
    volumes: ["backups:/data"] # of the database, before each upgrade
    networks: [front, back]
    depends_on:
      postgresql:
        condition: service_healthy
      redis:
        condition: service_healthy

  lockline-2: *lockline

  postgresql:
    <<: *lasting
    image: postgres:15
    environment:
      POSTGRES_USER: lockline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username lockline
      interval: 5s

  # It holds only rooms and rate counts, so it saves nothing.
  redis:
    <<: *lasting
    image: redis:7
    command: [redis-server, --save, ""]
    networks: [back]
    healthcheck:
      test: redis-cli ping
      interval: 5s

configs:
  caddyfile:
    content: |
      {
        servers {
          timeouts {
            read_header 10s
          }
        }
      }
      ${LOCKLINE_DOMAIN:-localhost} {
        reverse_proxy lockline-1:8000 lockline-2:8000 {
          lb_try_duration 5s
          lb_policy round_robin
          transport http {
            keepalive 60s
          }
        }
      }

networks:
  # Without IPv6 here, Docker relays IPv6 visitors from its own address, and they all share one's limits.
  public:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd4c:6f63:6b00::/64
  front:
    ipam:
      config:
        - subnet: 172.30.0.0/24
          ip_range: 172.30.0.128/25 # leaves the proxy's address free
  back:
    internal: true

volumes:
  backups:
  certificates:
  database:
