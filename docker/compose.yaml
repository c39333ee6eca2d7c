# docker compose -f docker/compose.yaml up
name: wits

services:
  wits:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: wits
    # Loopback only, which is why no token is needed. To publish it wider, set WITS_TOKEN instead.
    ports:
      - 127.0.0.1:8080:8080
    environment:
      WITS_NO_TOKEN: "true"
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

volumes:
  data:
