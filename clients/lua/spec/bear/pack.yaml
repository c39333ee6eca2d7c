format: 1
description: The least that the client's tests and its example need.
game:
  beliefs: ["Hunger(SELF)", "InSight(*)", "Entity(*)", "World(Phase)"]
characters:
  bear:
    layers: {Behaviour: forage}
intents:
  Greet: [hello]
dialogue:
  growl: {meaning: Reply(Greet), say: "Grüß dich!"}
deciders:
  forage:
    rules:
      - name: eat honey
        when: Hunger(SELF) < 50 and InSight($food) and Entity($food) = honey
        do: Eat
        target: $food
        priority: 2
      - name: sleep at night
        when: World(Phase) = night
        do: Sleep(8, den)
        priority: 1
