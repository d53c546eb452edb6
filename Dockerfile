FROM python:3.12-slim

WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY locales locales
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --system --uid 10001 bidel \
    && install --directory --owner bidel /data

USER bidel
WORKDIR /data
VOLUME /data
# Inside a container, loopback would shut out the web server in front of it.
ENV DATABASE_PATH=/data/bidel.db WEB_HOST=0.0.0.0 WEBHOOK_HOST=0.0.0.0

HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["bidel", "status"]
CMD ["bidel"]
