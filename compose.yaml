# docs/host/hosting.md says how to use it.
name: spieltisch

services:
  spieltisch:
    build: .
    ports:
      - "127.0.0.1:8750:8750" # without "127.0.0.1:", other computers can connect too
    volumes:
      - games:/data
    env_file:
      - path: .env
        required: false
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  games:
