# Every setting of `wits serve`, with its default. Copy this file, keep what you change, and pass it with --config.
# A variable (WITS_READ_TIMEOUT) wins over the file, and a flag (--read-timeout) over both. See docs/configuration.md.

port: 8080                  # 0 takes any free port
bind: [localhost]           # IP addresses; localhost is both 127.0.0.1 and ::1
data: ""                    # the folder to save in; "" is the platform's usual one
store: ""                   # postgresql://... to save there, and share it with other servers
record: ""                  # a folder to record requests in, for `wits replay`
threads: 0                  # to start with; 0 is one for each core, up to four
log_level: info             # debug, info, warning, error or off
save_interval: 4            # seconds within which perceptions and decisions are saved
unload_after: 600           # seconds unused before a mind or a world leaves memory

# Access
token: ""                   # a secret that every request must bring
world_tokens: ""            # a file of `world: token` lines; each token opens its world alone
allowed_hosts: []           # Host names to accept with no token, beside loopback
allowed_origins: []         # sites whose pages may call this server, as https://game.example
no_token: false             # allow an address other than loopback with no token

# Language model. See docs/language-model.md.
model_url: ""               # an OpenAI-compatible address, such as http://localhost:11434/v1; "" uses none
model_name: ""
model_key: ""
model_jobs: [read, word]
model_timeout: 3            # seconds that a request may wait for it
model_calls: 60             # in a minute

# Limits of HTTP
max_body_bytes: 8388608
max_import_bytes: 268435456 # of a world that is sent to W/import
max_header_bytes: 16384
max_connections: 1000
read_timeout: 10            # seconds to send a request, or to read a reply
idle_timeout: 120           # seconds that a connection may stay unused

# Limits of the minds
max_worlds: 1000
max_minds: 20000            # in a world
max_entities: 1000          # out of sight, that a mind remembers
max_episodes: 2000          # that a mind remembers
max_emotions: 100           # active in a mind
max_beliefs: 200000         # in a mind
max_steps: 1000000          # of work in one decision
max_memory_bytes: 0         # for all worlds; 0 is half of what the machine or container has
max_world_bytes: 0          # for one world; 0 is two thirds of max_memory_bytes
max_checkpoint_bytes: 34359738368  # of all the checkpoints of a world
max_pending_bytes: 536870912  # of changes held in memory while saving fails
max_past_bytes: 67108864    # of the past of a world, while the inspector watches it
