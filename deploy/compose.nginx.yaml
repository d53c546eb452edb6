# For a server whose own nginx has ports 80 and 443. It leaves Caddy out, and lets nginx reach the bot.
services:
  bidel:
    ports:
      - 127.0.0.1:${WEB_PORT:-8080}:${WEB_PORT:-8080}
  caddy:
    deploy:
      replicas: 0
