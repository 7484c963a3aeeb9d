# Untested: this image has never been built. docs/deployment.md describes it.
FROM python:3.11-slim
RUN --mount=target=/source,rw pip install --no-cache-dir "/source[scale]" \
    && useradd --create-home workbench \
    && install -d -o workbench -m 700 /data
USER workbench
ENV WORKBENCH_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
CMD ["squad-workbench", "serve", "--host", "0.0.0.0"]
