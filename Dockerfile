FROM python:3.13-slim-bookworm AS build

WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY data data
COPY rules rules
RUN python -m venv /opt/stampede \
    && /opt/stampede/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.13-slim-bookworm

RUN useradd --uid 10001 --user-group --home-dir /var/lib/stampede --no-create-home stampede \
    && install -d -m 700 -o stampede -g stampede /var/lib/stampede
COPY --from=build /opt/stampede /opt/stampede

# Backups, the ledger, solved boards and chart fonts are on the volume, so the rest can be read-only.
ENV PATH="/opt/stampede/bin:$PATH" \
    STAMPEDE_DATABASE=/var/lib/stampede/stampede.db \
    STAMPEDE_HTTP_PORT=8080 \
    XDG_DATA_HOME=/var/lib/stampede/.local/share \
    XDG_CACHE_HOME=/var/lib/stampede/cache \
    MPLCONFIGDIR=/var/lib/stampede/cache/matplotlib

USER 10001:10001
WORKDIR /var/lib/stampede
VOLUME /var/lib/stampede

HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["python", "-m", "bot.probe"]
ENTRYPOINT ["stampede"]
CMD ["run"]
