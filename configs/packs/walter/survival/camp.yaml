# The camp: a fire pit where the rabbits are thickest, and a science machine beside it.
define:
  HasCamp(SELF): FirePit($pit)
  HasMachine(SELF): Machine($machine)
  Project(SELF): If(World(Day) < 4 or Winter(SELF) or HasMachine(SELF), none, If(HasCamp(SELF), researchlab, firepit))
  Needed($kind): Default(max(Needs($project, $kind) where Project(SELF) = $project), 0)
  Quarrying(SELF): Carried(rocks) < Needed(rocks) or Carried(goldnugget) < Needed(goldnugget)

  # He holds out for a good warren until day 10.
  Warren($hole): count($other where RabbitHole($other) and Distance($hole, $other) < 60)
  Site($hole): RabbitHole($hole) and Warren($hole) >= If(World(Day) < 10, 8, 3)

deciders:
  make_camp:
    rules:
      - name: dig a fire pit
        when: Project(SELF) = firepit and CanBuild(firepit) and Site($place) and $what = firepit
        use: build_there
        with: [$what, $place]
        priority: Warren($place) - Distance($place) / 40
      - name: set up a science machine
        when: Project(SELF) = researchlab and CanBuild(researchlab) and FirePit($place) and $what = researchlab
        use: build_there
        with: [$what, $place]

  build_there:
    rules:
      - {when: not Risky($place), use: approach, with: [$place], priority: 1}
      - {name: build, when: InSight($place) and not Risky($place), do: Build($what), target: $place}

  rest_at_camp:
    rules:
      - {name: go home, when: FirePit($place) and not Risky($place), use: approach, with: [$place], priority: 1}
      - {name: put his feet up, do: Wait, data: {why: he has all that he needs}}
