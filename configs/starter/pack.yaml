# yaml-language-server: $schema=.schema.json
# Every YAML file in this folder is part of the pack. While `wits serve` runs, a saved edit applies at once.
format: 1
description: A gardener who greets visitors, and eats when hungry.

# What the game sends, so that `wits check` can tell it from a slip.
game:
  beliefs:
    - Hunger(SELF)
    - InSight(*)
    - Kind(*)

characters:
  gardener:
    # Each layer decides by itself, so she can dig and talk at once.
    layers: {Behaviour: live, Dialogue: talk}

deciders:
  live:
    rules:
      - name: eat when hungry
        when: Hunger(SELF) < 30 and InSight($food) and Kind($food) = apple
        do: Eat
        target: $food
        priority: 1
      - name: otherwise dig
        do: Dig
  talk:
    rules:
      - name: greet a visitor once
        when: InSight($who) and Kind($who) = player and not Greeted($who)
        say: Greet
        target: $who
        remember: {Greeted($who): true}

dialogue:
  greeting:
    meaning: Greet
    say: [Mind the beans!, Fine weather for digging.]

tests:
  digs, greets once, and eats when hungry:
    given: [InSight(a1), Kind(a1) = apple, InSight(ann), Kind(ann) = player, Hunger(SELF) = 80]
    expect: [{do: Dig}, {layer: Dialogue, say: Greet, target: ann}]
    then:
      - result: succeeded
        given: Hunger(SELF) = 20
        expect: [{do: Eat, target: a1}, {layer: Dialogue, do: nothing}]
