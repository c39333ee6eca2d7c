# Served as /openapi.json. tests/e2e/test_openapi.py holds it against the routes and their real replies.
openapi: 3.1.0
info:
  title: wits
  version: "1"
  description: >-
    Gives game characters a mind. A game needs only GET and POST, with no headers. Replies hold no nulls, and may gain
    fields. Bodies are read more leniently than their schemas say, as games write them: see docs/protocol.md.
    In any path of a world, `/sandboxes/{name}` after the world's name leads to a scratch world that is never saved, and
    `/moments/{moment}` to the world as it was then: see docs/inspector.md.
    No reply but an export is over 32 MB. One that would be is cut short, and has `cut: true` and a warning.
  license: {name: MIT, identifier: MIT}
servers:
  - url: /
security:
  - {}
  - bearer: []
  - token: []

x-shared:
  world: &world {$ref: "#/components/parameters/world"}
  mind: &mind {$ref: "#/components/parameters/mind"}
  refusal: &refusal {$ref: "#/components/responses/Refusal"}
  text: &text {type: string}
  texts: &texts {type: array, items: {type: string}}
  number: &number {type: number}
  count: &count {type: integer, minimum: 0}
  id: &id {$ref: "#/components/schemas/Id"}
  fields: &fields {$ref: "#/components/schemas/Fields"}
  value: &value {$ref: "#/components/schemas/Value"}
  events: &events {type: array, items: {$ref: "#/components/schemas/Event"}}
  stimulus: &stimulus
    at:
      type: array
      description: "[x, z] or [x, y, z]. An event of the world then reaches only the minds that could sense it."
      items: *number
      minItems: 2
      maxItems: 3
    light: {type: number, minimum: 0, description: "From 0 to 1. By default World(Light), or 1."}
    blocked: {type: array, description: The minds whose line of sight is blocked., items: *id}
    muffled: {type: array, description: The minds to which its sound carries a quarter as far., items: *id}
    deaf: {type: array, description: The minds that its sound does not get through to., items: *id}
    visible: {type: boolean}
    sound: {type: number, minimum: 0, description: How far it is heard.}
    smell: {type: number, minimum: 0, description: How far it is smelt.}
    touch: {type: boolean, description: Whether its target feels it.}
  results: &results {type: array, items: {$ref: "#/components/schemas/Result"}}
  errors: &errors {type: array, description: The items that were skipped., items: {$ref: "#/components/schemas/Error"}}
  warnings: &warnings {type: array, description: Doubts that stopped nothing., items: {type: string}}
  offset: &offset {name: offset, in: query, description: The `next` of the page before., schema: *count}
  limit: &limit {name: limit, in: query, description: By default as many as fit., schema: {type: integer, minimum: 1}}
  page: &page
    next: {<<: *count, description: "The `offset` of the next page, if the list goes on."}
    cut: {type: boolean, description: "The reply would have been over 32 MB."}
    warnings: *warnings
  pack: &pack {type: string, description: Makes the world if it is new.}
  moment: &moment {type: string, description: "A point in the past, while that is kept."}
  seed: &seed {type: integer, minimum: 0, description: By default a hash of the world's name.}
  ticket: &ticket
    client: *id
    epoch: {type: integer, minimum: 0, description: The session that this belongs to. An older one gets 409.}
    seq: {type: integer, minimum: 0, description: A repeat of the client's last is answered without being applied again.}
  perception: &perception
    self: {<<: *fields, description: "Each K merges in as K(SELF)."}
    groups:
      type: object
      description: G(id) is true for exactly the members of G. A group that is left out is unchanged.
      additionalProperties:
        type: array
        items:
          oneOf:
            - {<<: *id, description: The entity as it was last sent.}
            - {type: object, required: [id], properties: {id: *id}, additionalProperties: *value}
    gone: {type: array, description: Entities that have been destroyed or have logged out., items: *id}
    range:
      description: "An entity that is remembered this near and is in no group is forgotten. Or [along the ground, up and down]."
      oneOf: [{type: number, minimum: 0}, {type: array, items: {type: number, minimum: 0}, minItems: 2, maxItems: 2}]
  option: &option
    action: *text
    target: *text
    utility: *number
    source: {type: string, description: The rule or other part of a decider that offers it.}
  place: &place {type: array, description: "PosX, and PosZ or else PosY.", items: *number, minItems: 2, maxItems: 2}
  doing: &doing {layer: *text, action: *text, target: *text, utterance: *text}
  why_not: &why_not
    condition: {type: string, description: The condition that failed.}
    saw: &saw {type: array, items: {type: object, required: [name], properties: {name: *text, value: *text}}}
    reason: *text
  trace: &trace
    <<: *why_not
    kind: *text
    name: *text
    chosen: {type: boolean, description: "It lies on the path that ends in the decision, or in the wait that holds the layer."}
    status: {enum: [done, under_way], description: "It has come to a good end, or goes on beside the chosen path."}
    held:
      type: array
      description: Its own conditions, if they let it through.
      items: {type: object, required: [condition, saw], properties: {condition: *text, saw: *saw}}
    lapsed: {const: true, description: "They let it through earlier, and would not now."}
    figures: *fields
    options: {type: array, items: {type: object, required: [action, target, utility, source], properties: *option}}
    children: {type: array, items: {$ref: "#/components/schemas/Trace"}}
  remark: &remark
    from: {<<: *id, description: "Who speaks. Give exactly one of text, choice, open, next, back and leave with it."}
    text: {type: string, description: What the player typed.}
    choice: {type: [string, integer], description: The id or number of an open choice.}
    open: {type: [string, boolean], description: Begins a conversation.}
    back: {type: boolean}
    leave: {type: boolean}
    overheard: {type: boolean, description: "The text may be meant for someone else, so nothing is guessed or asked about."}
    paraphrase: {type: string, description: "The text in plainer words, to be read if nothing is made of it. An order in it is asked about."}
    next: {type: boolean, description: The player is ready for the next line.}
    paced: {type: boolean, description: "Lines in a row come one at a time, each after a `next`."}
    language: {type: string, description: Every mind speaks it to this player from now on.}
  label: &label
    line: {type: string, description: "The id of the words, as for a voice file."}
    language: {type: string, description: The language that the words are in.}
  choice: &choice
    <<: *label
    id: *text
    text: *text
    action: *text
    target: *text
    data: *fields
    disabled: {const: true, description: "It is shown, but cannot be picked."}
    reason: {type: string, description: Why it is disabled.}
  prospect: &prospect
    state: *text
    choices:
      type: array
      items: {type: object, required: [number, id, text, action], properties: {<<: *choice, number: *count}}
    back: {const: true, description: The player can go back.}
    more: {const: true, description: The mind has more to say before there are choices.}
  heard_part: &heard_part
    understood: {type: boolean}
    reason: {type: string, description: Why it was not understood.}
    intent: &intent
      type: object
      required: [action, name, args]
      properties: {action: *text, name: *text, args: {type: array, items: *value}}
    guess: {<<: *intent, description: What may have been meant.}
    details: {<<: *fields, description: "What was said with an order, such as for whom."}
    confidence: {type: number, description: Below 1. It is absent for what was read exactly or not at all.}
  hearing: &hearing
    <<: [*prospect, *heard_part]
    parts:
      type: array
      description: "For a line that says several things, each of them."
      items: {type: object, required: [understood], properties: *heard_part}
    choice: {type: object, required: [id, text, action], properties: *choice}
    answer: {$ref: "#/components/schemas/Decision"}
    turns:
      type: array
      items:
        type: object
        required: [mind, decision]
        properties: {mind: *text, decision: {$ref: "#/components/schemas/Decision"}}
  legacy_id: &legacy_id {name: id, in: path, required: true, description: The character's GUID., schema: *id}
  legacy_taken: &legacy_taken
    "200": {description: Taken., content: {application/json: {schema: {const: true}}}}
    default: *refusal
  legacy_decision: &legacy_decision
    tags: [legacy]
    summary: Decide afresh, for the FAtiMA-DST mod
    responses:
      "200":
        description: An action, a speech, or null.
        content:
          application/json:
            schema: {oneOf: [{type: "null"}, {$ref: "#/components/schemas/LegacyDecision"}]}
      default: *refusal

tags:
  - {name: game, description: All that a running game needs.}
  - {name: worlds}
  - {name: minds}
  - {name: questions}
  - {name: inspector, description: For people who look into a world.}
  - {name: server}
  - {name: legacy, description: "The FAtiMA-DST mod's routes, on the world `default`."}

paths:
  /v1/worlds/{world}/step:
    parameters: [*world]
    post:
      tags: [game]
      operationId: step
      summary: Report one frame of a game, and get every mind's decisions
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                <<: *ticket
                pack: *pack
                seed: *seed
                time: {type: number, minimum: 0, description: Game seconds since the world began.}
                world: {<<: *fields, description: "Each K merges in as World(K)."}
                events: *events
                minds: {type: array, items: {$ref: "#/components/schemas/MindStep"}}
      responses:
        "200":
          description: The step was applied, apart from the items in `errors`.
          content:
            application/json:
              schema:
                type: object
                required: [epoch, minds]
                properties:
                  epoch: *count
                  resync: {const: true, description: Send `world` and each `self` in full next time.}
                  minds: {type: array, items: {$ref: "#/components/schemas/MindAnswer"}}
                  errors: *errors
                  warnings: *warnings
        default: *refusal

  /v1/worlds/{world}/sessions:
    parameters: [*world]
    post:
      tags: [game]
      operationId: openSession
      summary: The game started or rolled back
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                <<: *ticket
                pack: *pack
                switch_pack: &switch_pack {type: boolean, description: Move a world that has another pack to this one.}
                seed: *seed
                checkpoint: *id
                next: &next
                  <<: *id
                  description: The name of the game's next checkpoint. If the game quits first, wits makes it.
      responses:
        "200":
          description: The new session.
          content:
            application/json:
              schema:
                type: object
                required: [epoch]
                properties:
                  epoch: *count
                  restored: {type: boolean, description: Whether the world is now as it was at that checkpoint.}
                  warnings: *warnings
        default: *refusal

  /v1/worlds/{world}/checkpoints/{name}:
    parameters: [*world, {name: name, in: path, required: true, schema: *id}]
    post:
      tags: [game]
      operationId: keepCheckpoint
      summary: The game saved, so keep the world as it is now
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: {<<: *ticket, next: *next, delete: {type: boolean, description: Delete it instead.}}
      responses: &checkpoint_names
        "200":
          description: The checkpoints that are kept, the oldest first.
          content:
            application/json:
              schema: {type: object, required: [checkpoints], properties: {checkpoints: *texts, warnings: *warnings}}
        default: *refusal
    delete:
      tags: [game]
      operationId: deleteCheckpoint
      summary: Delete a checkpoint, if it is there
      responses: *checkpoint_names

  /v1/worlds/{world}/checkpoints:
    parameters: [*world]
    get:
      tags: [game]
      operationId: listCheckpoints
      summary: List the checkpoints
      responses:
        "200":
          description: The oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [checkpoints]
                properties:
                  checkpoints:
                    type: array
                    items:
                      type: object
                      required: [name, time, bytes]
                      properties: {name: *text, time: *number, bytes: *count}
        default: *refusal
    post:
      tags: [game]
      operationId: deleteCheckpoints
      summary: Delete those of these checkpoints that are there
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {<<: *ticket, delete: {type: array, items: *id}}}
      responses: *checkpoint_names

  /v1/worlds/{world}/export:
    parameters: [*world]
    get:
      tags: [game]
      operationId: exportWorld
      summary: The world, or one of its checkpoints, as one document
      parameters: [{name: checkpoint, in: query, schema: *id}]
      responses: &exported
        "200":
          description: Keep it whole, and send it to import.
          content:
            application/json:
              schema:
                type: object
                required: [wits_export, minds, bytes, checksum, data]
                properties: &export
                  {wits_export: *count, minds: *count, bytes: *count, checksum: *text, data: *texts}
        default: *refusal
    post:
      tags: [game]
      operationId: exportWorldByPost
      summary: The same, for a game that can only POST
      requestBody: {content: {application/json: {schema: {type: object, properties: {<<: *ticket, checkpoint: *id}}}}}
      responses: *exported

  /v1/worlds/{world}/import:
    parameters: [*world]
    post:
      tags: [game]
      operationId: importWorld
      summary: Open a session with an exported world in place of this one
      parameters:
        - {name: pack, in: query, schema: *text}
        - {name: switch_pack, in: query, schema: {type: boolean}}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [wits_export, bytes, checksum, data]
              properties: {<<: [*ticket, *export], pack: *pack, switch_pack: *switch_pack, next: *next}
      responses:
        "200":
          description: The new session.
          content:
            application/json:
              schema:
                type: object
                required: [epoch, pack, minds]
                properties: {epoch: *count, pack: *text, minds: *count, warnings: *warnings}
        default: *refusal

  /v1/worlds:
    get:
      tags: [worlds]
      operationId: listWorlds
      summary: List the worlds
      responses:
        "200":
          description: By name.
          content:
            application/json:
              schema:
                type: object
                required: [worlds]
                properties:
                  worlds: {type: array, items: {type: object, required: [name], properties: {name: *text}}}
        default: *refusal

  /v1/worlds/{world}:
    parameters: [*world]
    post:
      tags: [worlds]
      operationId: makeWorld
      summary: Make a world, if it is new
      requestBody:
        content: {application/json: {schema: {type: object, properties: {<<: *ticket, pack: *pack, seed: *seed}}}}
      responses: {"200": {$ref: "#/components/responses/World"}, default: *refusal}
    get:
      tags: [worlds]
      operationId: getWorld
      summary: Describe a world
      responses: {"200": {$ref: "#/components/responses/World"}, default: *refusal}
    delete:
      tags: [worlds]
      operationId: deleteWorld
      summary: Delete a world, with its minds and checkpoints
      responses: {"200": {$ref: "#/components/responses/Deleted"}, default: *refusal}

  /v1/worlds/{world}/events:
    parameters: [*world]
    post:
      tags: [worlds]
      operationId: happen
      summary: Let minds witness events, and then their effects in the world model
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                <<: *ticket
                events: *events
                witnesses: {type: array, description: By default all minds., items: *id}
                dry_run: {type: boolean, description: Only tell the effects.}
      responses:
        "200":
          description: The effects.
          content:
            application/json:
              schema:
                type: object
                required: [effects]
                properties:
                  effects:
                    type: array
                    items:
                      type: object
                      required: [property, value, observer]
                      properties: {property: *text, value: *text, observer: *text}
                  errors: *errors
                  warnings: *warnings
        default: *refusal

  /v1/worlds/{world}/lines:
    parameters: [*world]
    get:
      tags: [questions]
      operationId: findLines
      summary: Look up the pack's dialogue
      parameters:
        - {name: current, in: query, schema: *text}
        - {name: next, in: query, schema: *text}
        - {name: meaning, in: query, schema: *text}
        - {name: style, in: query, schema: *text}
        - {name: language, in: query, schema: *text}
        - {name: mind, in: query, description: "Fills in [[...]] from this mind's beliefs.", schema: *id}
        - *offset
        - *limit
      responses:
        "200":
          description: One entry for each wording of each line that fits.
          content:
            application/json:
              schema:
                type: object
                required: [lines]
                properties:
                  <<: *page
                  lines:
                    type: array
                    items:
                      type: object
                      required: [name, current, next, meaning, style, utterance]
                      properties:
                        {name: *text, current: *text, next: *text, meaning: *text, style: *text, utterance: *text,
                         data: *fields, <<: *label}
        default: *refusal

  /v1/worlds/{world}/blackboard:
    parameters: [*world]
    get:
      tags: [questions]
      operationId: getBlackboard
      summary: The claims and notes that a world's minds share
      parameters: [*offset, *limit]
      responses:
        "200":
          description: Times are game seconds, and what never expires has no `expires_in`.
          content:
            application/json:
              schema:
                type: object
                required: [claims, notes]
                properties:
                  <<: *page
                  claims:
                    type: array
                    items:
                      type: object
                      required: [thing, holder, layer, kept]
                      properties: {thing: *text, holder: *text, layer: *text, kept: {type: boolean}, expires_in: *number}
                  notes:
                    type: array
                    items:
                      type: object
                      required: [name, value, age]
                      properties: {name: *text, value: *value, author: *text, age: *number, expires_in: *number}
        default: *refusal
    post:
      tags: [questions]
      operationId: postNotes
      summary: Sets notes, such as the stage of a quest
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                <<: *ticket
                notes:
                  type: array
                  description: The value `-` takes a note down.
                  items: {type: object, required: [name, value], properties: {name: *text, value: *value}}
      responses:
        "200": {description: Done., content: {application/json: {schema: {type: object, properties: {}}}}}
        default: *refusal

  /v1/worlds/{world}/rumours:
    parameters: [*world]
    get:
      tags: [questions]
      operationId: listRumours
      summary: What each mind knows of the deeds of others, and from whom
      parameters:
        - {name: mind, in: query, description: Only this mind's., schema: *id}
        - {name: id, in: query, description: Only those of this occasion., schema: *text}
        - *offset
        - *limit
      responses:
        "200":
          description: By mind, and then in the order of learning. Times are game seconds.
          content:
            application/json:
              schema:
                type: object
                required: [rumours]
                properties:
                  <<: *page
                  rumours:
                    type: array
                    items:
                      type: object
                      required: [mind, id, deed, event, subject, source, hops, certainty, value, happened_ago, learned_ago]
                      properties:
                        mind: *id
                        id: {type: string, description: The same in every mind that knows of this occasion.}
                        deed: *text
                        event: *text
                        subject: *text
                        source: {type: string, description: The witness that it goes back to.}
                        teller: {type: string, description: Absent for a witness.}
                        hops: *count
                        certainty: *number
                        value: *number
                        happened_ago: *number
                        learned_ago: *number
        default: *refusal

  /v1/worlds/{world}/minds:
    parameters: [*world]
    get:
      tags: [minds]
      operationId: listMinds
      summary: List a world's minds
      responses:
        "200":
          description: By id.
          content:
            application/json:
              schema:
                type: object
                required: [minds]
                properties:
                  minds:
                    type: array
                    items: {type: object, required: [id, character], properties: {id: *text, character: *text}}
        default: *refusal

  /v1/worlds/{world}/minds/{id}:
    parameters: [*world, *mind]
    post:
      tags: [minds]
      operationId: makeMind
      summary: Make a mind, if it is new
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                <<: *ticket
                character: {type: string, description: By default the pack's first.}
      responses: {"200": {$ref: "#/components/responses/Mind"}, default: *refusal}
    get:
      tags: [minds]
      operationId: getMind
      summary: Describe a mind
      responses: {"200": {$ref: "#/components/responses/Mind"}, default: *refusal}
    delete:
      tags: [minds]
      operationId: deleteMind
      summary: Delete a mind
      responses: {"200": {$ref: "#/components/responses/Deleted"}, default: *refusal}

  /v1/worlds/{world}/minds/{id}/perceptions:
    parameters: [*world, *mind]
    post:
      tags: [minds]
      operationId: perceive
      summary: Tell a mind what it perceives
      requestBody: {content: {application/json: {schema: {type: object, properties: {<<: [*ticket, *perception]}}}}}
      responses:
        "200":
          description: The bare ids that must be sent in full.
          content:
            application/json:
              schema: {type: object, required: [unknown], properties: {unknown: *texts, errors: *errors, warnings: *warnings}}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/events:
    parameters: [*world, *mind]
    post:
      tags: [minds]
      operationId: tellEvents
      summary: Let one mind perceive events
      description: Stops at the first bad event, with 422 and the number `applied`.
      requestBody: {content: {application/json: {schema: {type: object, properties: {<<: *ticket, events: *events}}}}}
      responses:
        "200":
          description: All were applied.
          content:
            application/json:
              schema: {type: object, required: [applied], properties: {applied: *count, warnings: *warnings}}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/decisions:
    parameters: [*world, *mind]
    post:
      tags: [minds]
      operationId: decide
      summary: Let a mind decide, and commit to it
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                <<: *ticket
                layer: {type: string, description: "None, or *, is the best of all layers."}
                results: *results
      responses:
        "200":
          description: The decision, which is absent if there is none.
          content:
            application/json:
              schema:
                type: object
                properties: {decision: {$ref: "#/components/schemas/Decision"}, warnings: *warnings}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/hear:
    parameters: [*world, *mind]
    post:
      tags: [minds]
      operationId: hear
      summary: Let a player speak to a mind
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [from], properties: {<<: [*ticket, *remark]}}}}
      responses:
        "200":
          description: What the mind understood, its answer, and the choices now open.
          content:
            application/json:
              schema:
                type: object
                required: [understood, turns, choices]
                properties: {<<: *hearing, warnings: *warnings}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/words:
    parameters: [*world, *mind]
    post:
      tags: [minds]
      operationId: reword
      summary: Give other words to a speech
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [decision, utterance]
              properties: {<<: *ticket, decision: {type: [string, integer]}, utterance: *text}
      responses:
        "200":
          description: Whether the speech is still running, and so will have those words in later replies.
          content:
            application/json:
              schema: {type: object, required: [running], properties: {running: {type: boolean}, warnings: *warnings}}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/choices:
    parameters: [*world, *mind]
    get:
      tags: [questions]
      operationId: getChoices
      summary: Where a mind's conversation with a player stands
      parameters:
        - {name: from, in: query, required: true, description: The player., schema: *id}
      responses:
        "200":
          description: The choices that are open.
          content: {application/json: {schema: {type: object, required: [choices], properties: *prospect}}}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/options:
    parameters: [*world, *mind]
    get:
      tags: [questions]
      operationId: explain
      summary: What a mind could do, and why it would not do the rest
      parameters:
        - {name: layer, in: query, description: "None, or *, is every layer.", schema: *text}
      responses:
        "200":
          description: The options, the best first.
          content:
            application/json:
              schema:
                type: object
                required: [options, rejected, traces]
                properties:
                  options:
                    type: array
                    items:
                      type: object
                      required: [layer, action, target, utility, source]
                      properties: {<<: *option, layer: *text}
                  rejected:
                    type: array
                    items: {type: object, required: [layer, source], properties: {<<: *why_not, layer: *text, source: *text}}
                  traces:
                    type: array
                    items:
                      type: object
                      required: [layer, kind, name, chosen]
                      properties:
                        <<: *trace
                        layer: *text
                        running: {type: object, description: What the game is carrying out., properties: *option}
                        next: {type: object, description: What deciding would give now., properties: *option}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/query:
    parameters: [*world, *mind]
    post:
      tags: [questions]
      operationId: query
      summary: Find each way in which conditions hold. A Tell takes effect
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                <<: *ticket
                when: {oneOf: [*text, *texts]}
                quantifier: {type: string, description: "existential or universal, in any case.", default: existential}
                perspective: {type: string, default: SELF}
                why: {type: boolean, description: "With no rows, the reply says which condition failed."}
      responses:
        "200":
          description: In each row, the variables as they were written. What `wits check` would doubt is among the warnings.
          content:
            application/json:
              schema:
                type: object
                required: [rows]
                properties:
                  rows: {type: array, items: {type: object, additionalProperties: *text}}
                  values: {<<: *saw, description: "Each value, if the query is one name or calculation."}
                  condition: *text
                  saw: *saw
                  warnings: *warnings
        default: *refusal

  /v1/worlds/{world}/minds/{id}/beliefs:
    parameters: [*world, *mind]
    get:
      tags: [questions]
      operationId: findBeliefs
      summary: What a mind believes
      parameters:
        - {name: match, in: query, description: A pattern or a dynamic property. None is all that is stored., schema: *text}
        - {name: perspective, in: query, schema: *text}
        - *offset
        - *limit
      responses:
        "200":
          description: The beliefs.
          content:
            application/json:
              schema:
                type: object
                required: [beliefs]
                properties:
                  <<: *page
                  beliefs:
                    type: array
                    items:
                      type: object
                      required: [name, value, certainty]
                      properties: {name: *text, value: *text, certainty: *number, perspective: *text}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/memories:
    parameters: [*world, *mind]
    get:
      tags: [questions]
      operationId: listMemories
      summary: What a mind remembers
      parameters: [*offset, *limit]
      responses:
        "200":
          description: The episodes, the oldest first, each with what it made the mind feel.
          content:
            application/json:
              schema:
                type: object
                required: [memories]
                properties:
                  <<: *page
                  memories:
                    type: array
                    items:
                      type: object
                      required: [id, event, tick, emotions]
                      properties:
                        id: {type: integer}
                        event: *text
                        tick: {type: integer}
                        emotions: {type: array, items: {$ref: "#/components/schemas/Emotion"}}
        default: *refusal

  /v1/packs:
    get:
      tags: [server]
      operationId: listPacks
      summary: The packs that are served, and any mistakes in their files
      responses:
        "200":
          description: The first is the default.
          content:
            application/json:
              schema:
                type: object
                required: [packs]
                properties:
                  packs: {type: array, items: {$ref: "#/components/schemas/Pack"}}
        default: *refusal

  /healthz:
    get:
      tags: [server]
      operationId: health
      summary: Whether the server is up
      security: []
      responses:
        "200":
          description: It is.
          content: {application/json: {schema: {type: object, required: [status], properties: {status: {const: ok}}}}}
        default: *refusal

  /metrics:
    get:
      tags: [server]
      operationId: metrics
      summary: Requests, latencies, minds and storage lag, for Prometheus
      responses:
        "200": {description: Prometheus's text format., content: {text/plain: {schema: *text}}}
        default: *refusal

  /openapi.json:
    get:
      tags: [server]
      operationId: openapi
      summary: This document
      responses:
        "200": {description: OpenAPI 3.1., content: {application/json: {schema: {type: object, required: [openapi]}}}}
        default: *refusal

  /v1/worlds/{world}/overview:
    parameters: [*world]
    get:
      tags: [inspector]
      operationId: getOverview
      summary: All the minds of a world at a glance
      parameters: [*offset, *limit]
      responses:
        "200":
          description: Each mind is as it was when it was last used. Asking starts the history.
          content:
            application/json:
              schema:
                type: object
                required: [pack, run, time, world, minds]
                properties:
                  <<: *page
                  pack: *text
                  run: {type: string, description: "Changes when the world is made anew, loaded, or taken back to a save."}
                  time: *number
                  moment: *moment
                  world: *fields
                  sim: {$ref: "#/components/schemas/Sim"}
                  minds:
                    type: array
                    items:
                      type: object
                      required: [id, character, mood, doing]
                      properties:
                        id: *text
                        character: *text
                        name: {type: string, description: Its belief Name(SELF).}
                        mood: *number
                        at: *place
                        doing: {type: array, items: {type: object, required: [layer, action], properties: *doing}}
                        silent_for: {<<: *count, description: Real seconds since it was last sent or asked anything.}
                        time: {type: number, description: Of a mind of the legacy routes. It has a clock of its own.}
        default: *refusal

  /v1/worlds/{world}/outline:
    parameters: [*world]
    get:
      tags: [inspector]
      operationId: getOutline
      summary: The shape of the deciders of a world's pack, and what it defines
      responses:
        "200":
          description: A trace has only the parts that a decision looked at. This has them all.
          content:
            application/json:
              schema:
                type: object
                required: [deciders, definitions]
                properties:
                  deciders: {type: array, items: {$ref: "#/components/schemas/Shape"}}
                  definitions:
                    type: array
                    items: {type: object, required: [name, arity], properties: {name: *text, arity: *count}}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/history:
    parameters: [*world, *mind]
    get:
      tags: [inspector]
      operationId: getHistory
      summary: What a mind has lately decided, heard and felt
      parameters: [{name: around, in: query, schema: *text, description: A moment. By default the latest.}]
      responses:
        "200":
          description: The oldest first. It is kept from the first time that it is asked for, until nobody has for two minutes.
          content:
            application/json:
              schema:
                type: object
                required: [entries, samples]
                properties:
                  entries:
                    type: array
                    items:
                      type: object
                      required: [tick, time, after_memory]
                      properties:
                        time: *number
                        moment: *moment
                        tick: {type: integer}
                        after_memory: {type: integer, description: The id of the newest memory at the time.}
                        decided:
                          type: object
                          required: [layer, action, source]
                          properties: {<<: *doing, source: *text, ended: {enum: [succeeded, failed, dropped]}}
                        heard: {type: object, required: [from, text], properties: {from: *text, text: *text, intent: *text}}
                  samples:
                    type: array
                    items:
                      type: object
                      required: [tick, time, after_memory, mood, emotions, needs]
                      properties:
                        tick: {type: integer}
                        time: *number
                        moment: *moment
                        after_memory: {type: integer}
                        mood: *number
                        emotions: *fields
                        needs: *fields
        default: *refusal

  /v1/worlds/{world}/minds/{id}/surroundings:
    parameters: [*world, *mind]
    get:
      tags: [inspector]
      operationId: getSurroundings
      summary: What a mind sees and remembers
      parameters: [*offset, *limit]
      responses:
        "200":
          description: By id. A thing that is in no group is remembered.
          content:
            application/json:
              schema:
                type: object
                required: [things]
                properties:
                  <<: *page
                  things:
                    type: array
                    items:
                      type: object
                      required: [id, groups, fields]
                      properties: {id: *text, at: *place, groups: *texts, fields: *fields}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/definition:
    parameters: [*world, *mind]
    get:
      tags: [inspector]
      operationId: openDefinition
      summary: What each part of a definition comes to in a mind
      parameters:
        - {name: name, in: query, required: true, schema: *text, example: IsDark(SELF)}
      responses:
        "200":
          description: The clauses that fit the arguments.
          content:
            application/json:
              schema:
                type: object
                required: [clauses]
                properties:
                  stored: {type: string, description: "A stored value, which wins over the definition."}
                  clauses:
                    type: array
                    items:
                      type: object
                      required: [head, body]
                      properties: {head: *text, body: {$ref: "#/components/schemas/Part"}}
        default: *refusal

  /v1/worlds/{world}/sim:
    parameters: [*world]
    post:
      tags: [inspector]
      operationId: controlSim
      summary: Control the world of `wits sim --watch`
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                <<: *ticket
                restart: {type: boolean}
                scene: {type: string, description: Starts that scene of the pack.}
                variant: {type: string, description: Starts that variant of the scene. By default it is the first.}
                speed: {type: number, minimum: 0.01, maximum: 10000, description: Game seconds to a real one.}
                paused: {type: boolean}
                step: {type: boolean, description: Pauses and takes one step.}
      responses:
        "200":
          description: How it now stands. A world that is not simulated gets 409.
          content: {application/json: {schema: {$ref: "#/components/schemas/Sim"}}}
        default: *refusal

  /v1/worlds/{world}/past:
    parameters: [*world]
    get:
      tags: [inspector]
      operationId: getPast
      summary: How much of a world's past is kept, and the moments that its breaks have marked
      responses: &past
        "200":
          description: The past is kept from the first time that it is asked for, until nobody has for two minutes.
          content:
            application/json:
              schema:
                type: object
                required: [breaks, marks, hits]
                properties:
                  kept:
                    type: object
                    description: Every whole number from first to last is a moment.
                    required: [first, last, since, bytes]
                    properties:
                      first: *count
                      last: *count
                      since: {type: number, description: The world's time at the first.}
                      bytes: *count
                      recording: {type: boolean}
                  problem: {type: string, description: Why none is kept.}
                  breaks: &breaks
                    type: array
                    maxItems: 8
                    items:
                      type: object
                      properties:
                        mind: {<<: *id, description: By default any.}
                        does: {type: string, description: "The start of a word in a new action, or in its rule's name."}
                        when: {type: string, description: A condition that becomes true.}
                  marks:
                    type: array
                    items:
                      type: object
                      required: [break, moment, time, mind]
                      properties:
                        break: {<<: *count, description: Its place among the breaks.}
                        moment: *moment
                        time: *number
                        mind: *text
                        decided: {type: object, required: [layer, action, source], properties: {<<: *doing, source: *text}}
                  hits: {<<: *count, description: Those too whose marks are no longer kept.}
                  searching: {type: boolean, description: "Ask again, and more of the past is searched."}
                  warnings: *warnings
        default: *refusal

  /v1/worlds/{world}/breaks:
    parameters: [*world]
    post:
      tags: [inspector]
      operationId: setBreaks
      summary: Replace what marks a moment, and pauses a simulation
      requestBody: {content: {application/json: {schema: {type: object, properties: {<<: *ticket, breaks: *breaks}}}}}
      responses: *past

  /v1/worlds/{world}/examples:
    parameters: [*world]
    get:
      tags: [inspector]
      operationId: getExamples
      summary: What the tests and scenes of a world's pack put round its minds
      parameters: [{name: character, in: query, schema: *text}]
      responses:
        "200":
          description: One value for each field, and one thing of each kind.
          content:
            application/json:
              schema:
                type: object
                required: [characters, self, world, things]
                properties:
                  characters: *texts
                  self: *fields
                  world: *fields
                  things: &things
                    type: array
                    items: {type: object, required: [id, fields], properties: {id: *text, fields: *fields}}
                  scene:
                    type: object
                    description: The start of the first scene that has the character, or else of the first.
                    required: [name, world, self, things]
                    properties: {name: *text, world: *fields, self: *fields, things: *things}
        default: *refusal

  /v1/worlds/{world}/test:
    parameters: [*world]
    post:
      tags: [inspector]
      operationId: runTest
      summary: Run one pack test on a world's pack, with fresh minds
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: {<<: *ticket, lines: {<<: *texts, description: Of a YAML file with one test under `tests`.}}
      responses:
        "200":
          description: It has no failure if it passes.
          content:
            application/json:
              schema:
                type: object
                properties:
                  failure:
                    type: object
                    required: [place, message, reasons, seed]
                    properties: {place: *text, message: *text, reasons: *texts, seed: *count}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/perception:
    parameters: [*world, *mind]
    get:
      tags: [inspector]
      operationId: getPerception
      summary: What a mind has been told or has learned, apart from the world's facts
      responses:
        "200":
          description: Its own fields, the members of its groups, and its other beliefs.
          content:
            application/json:
              schema:
                type: object
                required: [self, groups, others]
                properties:
                  self: *fields
                  groups:
                    type: array
                    items: {type: object, required: [name, members], properties: {name: *text, members: *things}}
                  others:
                    type: array
                    items: {type: object, required: [name, value], properties: {name: *text, value: *text}}
        default: *refusal

  /v1/worlds/{world}/minds/{id}/copy:
    parameters: [*world, *mind]
    get:
      tags: [inspector]
      operationId: copyMind
      summary: An export of the world with only this mind, to import into a sandbox
      responses: *exported

  /inspector.files/{file}:
    parameters: [{name: file, in: path, required: true, schema: *text}]
    get:
      tags: [inspector]
      operationId: getPageFile
      summary: A script, style sheet or picture of the inspector
      security: []
      responses:
        "200": {description: The file., content: {"*/*": {schema: *text}}}
        default: *refusal

  /:
    get:
      tags: [inspector]
      operationId: getPage
      summary: The inspector
      security: []
      responses:
        "200": {description: The page., content: {text/html: {schema: *text}}}
        default: *refusal

  /{id}/perceptions:
    parameters: [*legacy_id]
    post:
      tags: [legacy]
      summary: A perception from the FAtiMA-DST mod
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Keys match in any case. docs/legacy.md lists the vitals, and an entity's flags.
              additionalProperties: true
              properties:
                Vision: {$ref: "#/components/schemas/LegacyEntities"}
                ItemSlots: {$ref: "#/components/schemas/LegacyEntities"}
                EquipSlots: {$ref: "#/components/schemas/LegacyEntities"}
      responses: *legacy_taken

  /{id}/events:
    parameters: [*legacy_id]
    post:
      tags: [legacy]
      summary: An event from the FAtiMA-DST mod
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [Type, Value]
              properties:
                Type: {enum: [Property-Change, Action-End, Action-Start, Delete-Entity]}
                Name: *text
                Value: *value
                Subject: {type: string, description: Walter means the mind that is addressed.}
      responses: *legacy_taken

  /{id}/decide:
    parameters: [*legacy_id]
    get: *legacy_decision
    post: *legacy_decision

  /{id}/decide/{layer}:
    parameters: [*legacy_id, {name: layer, in: path, required: true, schema: *text}]
    get: *legacy_decision
    post: *legacy_decision

components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, description: Only if the server has a token.}
    token: {type: apiKey, in: query, name: token, description: "The same, for a game that cannot set headers."}

  parameters:
    world: {name: world, in: path, required: true, schema: *id}
    mind: {name: id, in: path, required: true, description: The mind's id., schema: *id}

  responses:
    World: {description: The world., content: {application/json: {schema: {$ref: "#/components/schemas/World"}}}}
    Mind: {description: The mind., content: {application/json: {schema: {$ref: "#/components/schemas/Mind"}}}}
    Deleted: {description: It is deleted., content: {application/json: {schema: {type: object, maxProperties: 0}}}}
    Refusal:
      description: Any 4xx or 5xx. docs/protocol.md lists the codes.
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error: {$ref: "#/components/schemas/Error"}
              epoch: {<<: *count, description: "With old_epoch, the present one."}
              other_copy_seq:
                <<: *count
                description: With old_epoch, if a later session is under this client's name, the last seq sent in it.
              applied: {<<: *count, description: "For a mind's events, how many came before the bad one."}
              warnings: *warnings

  schemas:
    Id: {type: [string, integer], pattern: "^[A-Za-z0-9_-]{1,64}$"}
    Value:
      type: [string, number, boolean, object]
      description: Data, and never a pattern. In a request, an object gives text that is never read as anything else.
      required: [text]
      properties: {text: *text}
    Fields: {type: object, additionalProperties: *value}

    Error:
      type: object
      required: [code, message, where]
      properties:
        code: *text
        message: *text
        where: {type: string, description: "A place in the request, such as minds[0].events[2]."}
        mind: {type: string, description: "For a skipped item, the mind that it is about."}

    Event:
      oneOf:
        - {type: string, examples: ["Event(Action-End, ann, Give(berries), bo)"]}
        - type: object
          required: [event]
          properties:
            <<: *stimulus
            event: {$ref: "#/components/schemas/Event"}
        - type: object
          required: [subject, action]
          properties:
            <<: *stimulus
            type: {enum: [Action-End, Action-Start], default: Action-End}
            subject: *value
            action: *text
            args: {type: array, items: *value}
            target: *value
        - type: object
          required: [property, value]
          properties:
            <<: *stimulus
            type: {const: Property-Change}
            subject: *value
            property: *text
            args: {type: array, items: *value}
            value: *value

    Result:
      type: object
      required: [id, status]
      properties:
        id: {type: [string, integer], description: The decision's. One that has been replaced is ignored.}
        status: {enum: [succeeded, failed]}

    MindStep:
      type: object
      required: [id]
      properties:
        id: *id
        character: {type: string, description: Makes the mind if it is new or changes its character.}
        remove: {type: boolean}
        results: *results
        perception: {type: object, properties: *perception}
        events: *events
        hear: {type: array, items: {type: object, required: [from], properties: *remark}}
        decide: {<<: *texts, description: Layers.}

    MindAnswer:
      type: object
      required: [id, decisions]
      properties:
        id: *text
        unknown: {<<: *texts, description: The bare ids that must be sent in full.}
        heard:
          type: array
          items: {type: object, required: [from, understood, turns, choices], properties: {<<: *hearing, from: *text}}
        decisions: {$ref: "#/components/schemas/DecisionsByLayer"}

    DecisionsByLayer: {type: object, additionalProperties: {$ref: "#/components/schemas/Decision"}}

    Decision:
      type: object
      required: [id, action, name, args]
      properties:
        id: {type: string, description: The same while the mind wants the action continued. A new one interrupts.}
        action: {type: string, description: "As printed, such as Build(campfire, 14, -2)."}
        name: *text
        args: {type: array, items: *value}
        target: *text
        utterance: *text
        <<: *label
        data: *fields

    Trace: {type: object, required: [kind, name, chosen], properties: *trace}

    Shape:
      type: object
      description: A decider, or one of its rules, options, duties, nodes, states, goals, actions or gestures.
      required: [kind, name]
      properties:
        kind: *text
        name: *text
        do: *text
        use: *text
        transitions:
          type: array
          items:
            type: object
            required: [name, to, trigger]
            properties:
              name: *text
              to: {type: string, description: "A state, or `succeed` or `fail`."}
              trigger: {type: string, description: "What sets it off, as in `once done, when Tired(SELF)`."}
        children: {type: array, items: {$ref: "#/components/schemas/Shape"}}

    Part:
      type: object
      required: [kind, text]
      properties:
        kind: {enum: [all, any, not, test, value]}
        text: *text
        holds: {type: boolean, description: "Absent for a value, and for what comes after a part that failed."}
        saw: *saw
        parts: {type: array, items: {$ref: "#/components/schemas/Part"}}

    Sim:
      type: object
      required: [scene, variant, description, seconds, speed, paused, over]
      properties:
        scene: *text
        variant: *text
        description: *text
        seconds: *number
        speed: *number
        reached_speed: {type: number, description: What it manages if it cannot keep up.}
        paused: {type: boolean}
        over: {type: boolean}
        problem: {type: string, description: Why the scene cannot run.}
        scenes:
          type: array
          description: Each variant of each scene of the pack.
          items: {type: object, required: [scene, variant], properties: {scene: *text, variant: *text}}
        warnings: *warnings

    World:
      type: object
      required: [name, pack, seed, epoch, time, world, minds, checkpoints]
      properties:
        name: *text
        pack: *text
        seed: {type: [integer, string], description: A string if it is over 2^53.}
        epoch: *count
        time: *number
        world: *fields
        minds: *count
        checkpoints: *texts
        warnings: *warnings

    Mind:
      type: object
      required: [id, character, tick, mood, emotions, goals, data, layers, running]
      properties:
        id: *text
        character: *text
        tick: {type: integer}
        mood: *number
        emotions: {type: array, items: {$ref: "#/components/schemas/Emotion"}}
        goals:
          type: array
          items:
            type: object
            required: [name, significance, likelihood]
            properties: {name: *text, significance: *number, likelihood: *number}
        needs:
          type: array
          description: Absent if it has none.
          items:
            type: object
            required: [name, empty, full]
            properties:
              {name: *text, level: *number, empty: *number, full: *number, threshold: *number, low: {type: boolean}}
        data: *fields
        layers: *texts
        running: {$ref: "#/components/schemas/DecisionsByLayer"}
        dithering:
          type: object
          description: For each layer on which it has dithered in the last game minute, a sentence. Absent if there is none.
          additionalProperties: *text
        warnings: *warnings

    Emotion:
      type: object
      required: [type, intensity, target]
      properties:
        type: *text
        intensity: *number
        target: *text
        cause: {type: string, description: The event. Absent within a memory.}
        cause_id: {type: integer, description: The id of its memory.}

    Pack:
      type: object
      required: [name, description, characters, revision, stale, diagnostics]
      properties:
        name: *text
        description: *text
        characters: *texts
        revision: {type: integer, minimum: 0, description: One more for each edit that loaded. With 0 it is not served.}
        stale: {type: boolean, description: "The files have an error, so an older revision is served, or none."}
        diagnostics:
          type: array
          items:
            type: object
            required: [severity, message]
            properties:
              severity: {enum: [error, warning]}
              message: *text
              hint: *text
              file: *text
              line: *count
              column: *count
              source: {type: string, description: "The line's text, unless it is very long."}

    LegacyEntities:
      type: array
      items:
        type: [object, "null"]
        additionalProperties: true
        properties: {GUID: {type: integer}, Prefab: *text, Quantity: *number, X: *number, Z: *number}

    LegacyDecision:
      type: object
      description: Action to Recipe are for an action, and CurrentState to Utterance for a speech. A dash means none.
      required: [Type, Target, Name, WFN]
      properties:
        {Type: {enum: [Action, Speak]}, Target: *text, Name: *text, WFN: *text,
         Action: *text, InvObject: *text, PosX: *text, PosY: *text, PosZ: *text, Recipe: *text,
         CurrentState: *text, NextState: *text, Meaning: *text, Style: *text, Utterance: *text}
