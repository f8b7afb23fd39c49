# Build it from the project's root: docker build -f docker/Dockerfile -t turnlog .
# BASE is any Debian 12 image with `python` 3.11 or later and its venv module.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
RUN python -m venv /opt/turnlog
WORKDIR /source
COPY requirements.lock ./
RUN /opt/turnlog/bin/pip install --no-cache-dir -r requirements.lock
COPY . .
RUN /opt/turnlog/bin/pip install --no-cache-dir --no-deps .

FROM ${BASE}
# For backups. pg_dump must be of the version of PostgreSQL that compose.yaml runs.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --user-group --no-create-home turnlog \
    && install -d -m 700 -o turnlog -g turnlog /data
COPY --from=build /opt/turnlog /opt/turnlog
ENV PATH=/opt/turnlog/bin:$PATH PYTHONUNBUFFERED=1 TURNLOG_DATA_DIR=/data HOME=/tmp
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["turnlog", "serve", "--host", "0.0.0.0", "--port", "8000"]
