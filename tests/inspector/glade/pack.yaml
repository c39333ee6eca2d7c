# One character for each kind of decider that the inspector draws, and something to feel, say and gossip about.
format: 1
description: A glade
include: [common/deeds]
game:
  beliefs: ["Hunger(*)", "Light(*)", "IsEdible(*)", "Danger(*)", "Name(*)", World(Phase)]
characters:
  forager:
    layers: {Behaviour: live, Dialogue: chat}
    needs: [Energy]
    beliefs: {Closeness(bo): 7, Closeness(cy): -6}
  sentry: {layers: {Behaviour: watch}, beliefs: {Closeness(ada): 4}}
  woodcutter: {layers: {Behaviour: work}}
  idler: {layers: {Behaviour: potter}}
  cook: {layers: {Behaviour: cook}}
needs:
  Energy: {start: 80, rate: -1, threshold: 20}
define:
  IsDark($who): World(Phase) = night and not HasLight($who)
  HasLight($who): Light($who) > 0.5
  CanEat($who): Hunger($who) < 50 and not IsDark($who)
deciders:
  live:
    rules:
      - name: have dinner
        when: CanEat(SELF) and InSight($food) and IsEdible($food)
        do: Eat
        target: $food
        priority: 2
      - {name: flee a threat, when: Danger(SELF) > 5, do: Flee, priority: 3}
      - {name: rest, do: Rest}
  chat:
    rules:
      - {name: pass it on, when: InSight($who) and News($who) > 0, say: Gossip, target: $who, gossip: 1}
  watch:
    states:
      calm:
        states:
          patrol: {do: Patrol, done: nap}
          nap: {do: Nap, done: patrol}
        go: [{to: flee, when: Danger(SELF) > 5}]
      flee: {do: Flee, done: calm}
  work:
    tree:
      selector:
        - {name: hide, when: Danger(SELF) > 5, do: Hide}
        - {name: fell a tree, sequence: [{do: Sharpen}, {do: Chop}, {do: Stack}]}
  potter:
    utility:
      options:
        whistle: {do: Whistle, weight: 0.8}
        doze: {do: Doze, weight: 0.2}
  cook:
    plan:
      goals:
        - {name: make soup, want: Has(soup)}
actions:
  fetch water: {do: Fetch, effects: [Has(water) = true], duration: 2}
  boil: {do: Boil, when: Has(water), effects: [Has(soup) = true], duration: 3}
  rest: {do: Rest, duration: 2}
appraisal:
  insulted:
    event: Event(Action-End, $who, Say(Insult), SELF)
    desirability: -4
    praiseworthiness: {value: -6, target: $who}
  a gift:
    event: Event(Action-End, *, Give(*), SELF)
    desirability: 5
intents:
  Insult: [you are a fool]
dialogue:
  offended: {meaning: Reply(Insult), say: "How dare you! I am [[Name(SELF)]]."}
  gossip: {meaning: Gossip, say: "Have you heard?"}
sim:
  morning:
    seconds: 600
    entities:
      ada: {character: forager, Name: Ada, PosX: 0, PosZ: 0, Hunger: 90}
      bush: {PosX: 5, PosZ: 3, IsEdible: true}
