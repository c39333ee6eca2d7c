# The camp: a fire pit within reach of rabbits, and a science machine beside it.
define:
  HasCamp(SELF): FirePit($pit)
  HasMachine(SELF): Machine($machine)
  Project(SELF): If(World(Day) < 4 or Winter(SELF) or HasMachine(SELF), none, If(HasCamp(SELF), researchlab, firepit))
  Needed($kind): Default(max(Needs($project, $kind) where Project(SELF) = $project), 0)
  Quarrying(SELF): Carried(rocks) < Needed(rocks) or Carried(goldnugget) < Needed(goldnugget)

  # Near many rabbits but not among them, since one in a hundred that come out beside him is their king in disguise.
  # He holds out for a good warren until day 8.
  HolesWithin($range): count($hole where RabbitHole($hole) and Distance($hole) < $range)
  GoodSite(SELF): >
    HolesWithin(35) = 0 and HolesWithin(120) >= If(World(Day) < 8, 8, 2) and not BadPlaceToStop(SELF)

deciders:
  make_camp:
    rules:
      - name: dig a fire pit
        when: Project(SELF) = firepit and CanBuild(firepit) and GoodSite(SELF)
        do: Build(firepit)
      - name: go back to the pit
        when: Project(SELF) = researchlab and CanBuild(researchlab) and FirePit($place)
        use: approach
        with: [$place]
      - name: set up a science machine
        when: Project(SELF) = researchlab and CanBuild(researchlab) and FirePit($pit) and InSight($pit)
        do: Build(researchlab)
        target: $pit

  rest_at_camp:
    rules:
      - {name: go home, when: FirePit($place) and not Risky($place), use: approach, with: [$place], priority: 1}
      - {name: put his feet up, do: Wait, data: {why: he has all that he needs}}
