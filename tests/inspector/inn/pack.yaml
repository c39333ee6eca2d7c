# Characters whose doings are easy to show wrongly.
format: 1
description: An inn
include: [common/deeds]
game:
  beliefs: ["Danger(*)", "Key(*)", "Vein(*)", "Job(*)", "Luck(*)", "Gold(*)", "Closeness(*)"]
characters:
  baker: {layers: {Behaviour: day, Dialogue: chat}, needs: [Food]}
  guard: {layers: {Behaviour: watch}, needs: []}
  miner: {layers: {Behaviour: prospect}, needs: []}
  cook: {layers: {Behaviour: cook}, needs: []}
  porter: {layers: {Behaviour: carry}, needs: []}
  waiter: {layers: {Behaviour: serve}, needs: []}
  host: {needs: []}
needs:
  Food: {start: 25, rate: 0, threshold: 30}
deciders:
  day:
    routine:
      duties:
        eat: {when: NeedLow(Food), use: meal}
        feast: {when: not NeedLow(Food), do: Feast}
        gamble: {when: Luck(SELF) >= 50, do: Gamble}
        work: {use: baking}
        guard duty: {use: watch}
  meal: {tree: {name: dine, sequence: [{do: Sit}, {do: Eat}, {do: Leave}]}}
  baking: {rules: [{name: knead, do: Knead}]}
  chat:
    rules:
      - {name: pass it on, when: InSight($who) and News($who) > 0, say: Gossip, target: $who, gossip: 1}
  watch:
    states:
      patrol:
        do: Patrol
        go: [{to: vault, when: Danger(SELF) > 5}, {to: nap, after: 60}]
      vault: {when: Key(SELF), do: Lock, done: succeed}
      nap: {do: Nap, failed: patrol}
  prospect:
    search: {actions: [pan, dig, blast], reward: "Default(Gold(SELF), 0)", depth: 1, iterations: 40}
  cook:
    plan: {actions: [boil, pan], goals: [{name: make soup, want: Has(soup)}]}
  carry:
    rules:
      - {name: lurk, use: lurking, priority: 1}
      - {name: sweep, do: Sweep}
  serve:
    rules:
      - {name: left table, do: Serve, target: left, priority: Gold(left)}
      - {name: right table, do: Serve, target: right, priority: Gold(right)}
  lurking: {tree: {wait: 30}}
actions:
  pan: {do: Pan, effects: [Gold(SELF) += 1]}
  dig: {do: Dig, effects: [Gold(SELF) += 3]}
  blast: {do: Blast, when: Vein(SELF), effects: [Gold(SELF) += 9]}
  boil: {do: Boil, effects: [Has(soup) = true]}
appraisal:
  a gift: {event: "Event(Action-End, *, Give(*), SELF)", desirability: 5}
dialogue:
  gossip: {meaning: Gossip, say: "Have you heard?"}
conversations:
  bar:
    characters: [host]
    topics:
      welcome:
        say: What will it be?
        choices:
          Ale:
            say: A pint?
            choices:
              "Yes": {say: Here you are., goto: end}
          A room: {requires: Gold($target) >= 5, otherwise: Rooms cost five., say: Upstairs.}
          Nothing: {goto: end}
sim:
  evening:
    seconds: 60
    entities:
      hal: {character: host, Name: Hal, PosX: 0, PosZ: 0}
    variants:
      quiet:
      busy: {entities: {gus: {character: guard, PosX: 5, PosZ: 0}}}
  dawn:
    seconds: 60
    entities:
      min: {character: miner, PosX: 0, PosZ: 0}
