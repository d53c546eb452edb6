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
ENV DATABASE_PATH=/data/bidel.db

HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["bidel", "status"]
CMD ["bidel"]
