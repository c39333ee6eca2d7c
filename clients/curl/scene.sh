#!/usr/bin/env bash
# A morning in a bakery, played against a running wits. Stops at the first reply that is not as expected.
# Usage: scene.sh [URL]    The default is http://localhost:8080. WITS_TOKEN is sent if it is set.
set -euo pipefail

world=${1:-http://localhost:8080}/v1/worlds/curl-scene-$$
curl=(curl --silent --show-error --noproxy '*' ${WITS_TOKEN:+--header "Authorization: Bearer $WITS_TOKEN"})

get() { reply=$("${curl[@]}" "$world$1"); }
post() { reply=$("${curl[@]}" "$world$1" --data "$2"); }

# expect FILTER VALUE: what jq's FILTER must find in the last reply.
expect() {
    local found
    found=$(jq --raw-output "$1" <<<"$reply")
    if [[ $found != "$2" ]]; then
        echo "Expected $1 to be $2, but the reply was: $reply" >&2
        exit 1
    fi
    echo "    $1 = $found"
}

doing='.minds[0].decisions.Behaviour'
saying='.minds[0].decisions.Dialogue'

echo "The game starts, and opens a session."
post /sessions '{"pack": "bakery"}'
expect .epoch 1
trap '"${curl[@]}" --request DELETE --output /dev/null "$world"' EXIT

echo "It is day. Mara the baker sees a cold oven."
post /step '{"time": 0, "world": {"Phase": "day"}, "minds": [{"id": "mara", "character": "baker",
    "perception": {"groups": {"InSight": [{"id": "oven-1", "Entity": "oven", "IsDone": false}]}},
    "decide": ["Behaviour"]}]}'
expect "$doing.action" Knead
kneading=$(jq --raw-output "$doing.id" <<<"$reply")

echo "Nothing has changed, so the oven is sent as a bare id. The same decision id means: carry on."
post /step '{"time": 5, "minds": [{"id": "mara", "perception": {"groups": {"InSight": ["oven-1"]}},
    "decide": ["Behaviour"]}]}'
expect "$doing.id" "$kneading"

echo "Why does she leave the oven alone?"
get '/minds/mara/options?layer=Behaviour'
expect '.rejected[1].saw[-1] | "\(.name) is \(.value)"' 'IsDone(oven-1) is False'

echo "The dough is ready, and so is the bread. The game saves."
post /step '{"time": 20, "minds": [{"id": "mara", "results": [{"id": "'"$kneading"'", "status": "succeeded"}],
    "perception": {"groups": {"InSight": [{"id": "oven-1", "Entity": "oven", "IsDone": true}]}},
    "decide": ["Behaviour"]}]}'
expect "$doing.action" 'TakeOut(bread)'
post /checkpoints/morning '{}'
expect '.checkpoints[0]' morning

echo "Tom steals a bun."
theft='{"client": "game", "epoch": 1, "seq": 1, "time": 25, "minds": [{"id": "mara",
    "perception": {"groups": {"InSight": ["oven-1", {"id": "tom", "Entity": "player"}]}},
    "events": [{"subject": "tom", "action": "Steal", "args": ["bun"], "target": "mara"}],
    "decide": ["Behaviour", "Dialogue"]}]}'
post /step "$theft"
expect "$doing.action" Chase
expect "$saying.utterance" 'Come back with my bun!'
get /minds/mara
expect '.emotions[0].type' Anger

echo "The reply was lost, so the game sends that step again. She is still robbed only once."
post /step "$theft"
get /minds/mara/memories
expect '.memories | length' 1

echo "Tom thinks better of it, and loads the save. She has nothing to be angry about."
post /sessions '{"checkpoint": "morning"}'
expect .restored true
get /minds/mara
expect '.emotions | length' 0

echo "A late request from before the rollback is refused."
post /step "$theft"
expect .error.code old_epoch

echo "The scene played as expected."
