# With BOT_TOKEN in .env, `docker compose up -d` plays in chats. With WEB_URL, it serves the card table too.
services:
  bidel:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, since loopback would shut Caddy out. Neither port is published.
      WEB_HOST: 0.0.0.0
      WEBHOOK_HOST: 0.0.0.0
    extra_hosts:
      - host.docker.internal:host-gateway # for a PROXY_URL on the server itself
    volumes:
      - bidel:/data
    ulimits:
      nofile: 16384
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: local # which rotates its files

  caddy:
    image: caddy:2.11-alpine
    deploy:
      replicas: 0${WEB_URL:+1} # one if WEB_URL is set, and otherwise none
    environment:
      WEB_URL: ${WEB_URL:-}
      BOT_HOST: bidel
      WEB_PORT: ${WEB_PORT:-8080}
      WEBHOOK_PORT: ${WEBHOOK_PORT:-8443}
    # The site is the host in WEB_URL.
    command:
      - sh
      - -c
      - SITE=$$(echo "$${WEB_URL#*://}" | cut -d/ -f1) exec caddy run --config /etc/caddy/Caddyfile
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    restart: unless-stopped
    logging:
      driver: local

volumes:
  bidel:
  certificates:
