# Two wits servers behind HAProxy, saving in PostgreSQL. docs/hosting.md says what to put beside this file.
name: wits-hosted

x-wits: &wits
  build:
    context: ../..
    dockerfile: docker/Dockerfile
  image: wits
  environment:
    WITS_STORE: postgresql://wits@database/wits
    PGPASSWORD: ${DATABASE_PASSWORD:?put it in .env}
    WITS_TOKEN: ${WITS_TOKEN:?put the operator's token in .env}
    WITS_WORLD_TOKENS: /tokens/worlds.yaml
  volumes:
    - ./tokens:/tokens:ro       # the folder, since an editor replaces the file
  depends_on:
    database: {condition: service_healthy}
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

services:
  wits-1: *wits
  wits-2: *wits

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: wits
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?put it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wits]
      interval: 2s
      retries: 30
    restart: unless-stopped

  proxy:
    image: haproxy:2.6
    ports:
      - 443:8443
    environment:
      LISTEN: :8443
      CERTIFICATE: /site.pem
      WITS_1: wits-1:8080
      WITS_2: wits-2:8080
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
      - ./site.pem:/site.pem:ro
    restart: unless-stopped

volumes:
  database:
