# docs/host/hosting.md says how to use it. The tests and constraints.txt are for this version of Python.
ARG PYTHON=3.11

# The full image has the C compiler for the engine.
FROM docker.io/library/python:${PYTHON} AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/spieltisch \
    && /opt/spieltisch/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgresql]"

FROM docker.io/library/python:${PYTHON}-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data spieltisch \
    && install --directory --owner=spieltisch --group=spieltisch --mode=700 /data
COPY --from=build /opt/spieltisch /opt/spieltisch
ENV PATH=/opt/spieltisch/bin:$PATH
ENV SPIELTISCH_HOST=0.0.0.0
ENV SPIELTISCH_PORT=8750
ENV SPIELTISCH_DATABASE=sqlite:////data/tables.db
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8750
# The slim image has no curl. The empty ProxyHandler ignores a proxy that Docker may set for all containers.
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:' + os.environ['SPIELTISCH_PORT'] + '/healthz')"]
ENTRYPOINT ["spieltisch"]
CMD ["serve"]
