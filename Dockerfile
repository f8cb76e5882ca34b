FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/interject \
    && /opt/interject/bin/pip install --no-cache-dir --constraint constraints.txt ".[cluster,uvicorn]"

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home interject \
    && install --directory --owner interject --mode 700 /data
COPY --from=build /opt/interject /opt/interject
ENV PATH=/opt/interject/bin:$PATH INTERJECT_DATA_DIR=/data
USER interject
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["interject"]
CMD ["serve", "--host", "0.0.0.0"]
