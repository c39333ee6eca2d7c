# wits beside a dedicated server of Don't Starve Together. The game talks only to localhost, so the two share one network
# namespace, and wits needs no token and no published port. docs/deployment.md has the steps.
name: wits-dst

services:
  wits:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: wits
    environment:
      WITS_BIND: localhost
    # The game's port is published here, since the namespace is this container's.
    ports:
      - 10999:10999/udp
    volumes:
      - minds:/data
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  game:
    image: ${GAME_IMAGE:?name the image of your dedicated server}
    network_mode: service:wits
    depends_on:
      wits: {condition: service_healthy, restart: true}
    volumes:
      - ./mods/wits:${GAME_MODS:?give the folder for mods inside that image}/wits:ro
      - ./cluster:${GAME_DATA:?give the folder where that image keeps its cluster}
    restart: unless-stopped

volumes:
  minds:
