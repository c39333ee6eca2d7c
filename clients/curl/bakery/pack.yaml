format: 1
description: The baker of the curl scene
game:
  beliefs: ["InSight(*)", "Entity(*)", "IsDone(*)", "World(Phase)"]
characters:
  baker:
    layers: {Behaviour: work, Dialogue: remarks}
appraisal:
  theft:
    event: Event(Action-End, $thief, Steal(*), SELF)
    desirability: -5
    praiseworthiness: {value: -7, target: $thief}
deciders:
  work:
    rules:
      - name: chase a thief
        when: Felt(Anger, $thief) > 3 and InSight($thief)
        do: Chase
        target: $thief
        priority: 3
      - name: take out the bread
        when: InSight($oven) and Entity($oven) = oven and IsDone($oven)
        do: TakeOut(bread)
        target: $oven
        priority: 2
      - name: knead by day
        when: World(Phase) = day
        do: Knead
        priority: 1
  remarks:
    rules:
      - when: Felt(Anger, $who) > 3 and $why = Cause(Anger, $who)
        say: Complain($why)
        target: $who
dialogue:
  stolen:
    meaning: Complain(Steal($item))
    say: Come back with my [[$item]]!
