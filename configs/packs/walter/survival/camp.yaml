# The camp: a fire pit where the rabbits are thickest, and a science machine beside it.
define:
  Built($kind): Entity($structure) = $kind and not IsBurnt($structure)
  Project(SELF): If(World(Day) < 4 or Winter(SELF), none, If(not Built(firepit), firepit, If(not Built(researchlab), researchlab, none)))
  Needed($kind): Default(max(Needs($project, $kind) where Project(SELF) = $project), 0)
  Quarrying(SELF): Carried(rocks) < Needed(rocks) or Carried(goldnugget) < Needed(goldnugget)

  Warren($hole): count($other where Entity($other) = rabbithole and Distance($hole, $other) < 60)
  Site(firepit, $hole): >
    Entity($hole) = rabbithole and Warren($hole) >= If(World(Day) < 10, 8, 3) and not Risky($hole)

deciders:
  make_camp:
    rules:
      - name: dig a fire pit
        when: Project(SELF) = firepit and CanBuild(firepit) and Site(firepit, $place) and $what = firepit
        use: build_there
        with: [$what, $place]
        priority: Warren($place) - Distance($place) / 40
      - name: set up a science machine
        when: Project(SELF) = researchlab and CanBuild(researchlab) and Entity($place) = firepit and $what = researchlab
        use: build_there
        with: [$what, $place]

  build_there:
    rules:
      - {use: approach, with: [$place], priority: 1}
      - {name: build, when: InSight($place), do: Build($what), target: $place}
