# Every enemy is put through the same fight. Where the right move is plain, they must agree.
tests:
  utility: &fight
    character: utility
    given: &start >
      Foe(SELF) = bo and PosX(SELF) = 0 and PosZ(SELF) = 0 and Health(SELF) = 100 and Ammo(SELF) = 6 and
      Grenades(SELF) = 2 and Medkits(SELF) = 1 and PosX(bo) = 24 and PosZ(bo) = 0 and Health(bo) = 100 and Ammo(bo) = 5
    expect: {do: Approach, target: bo}
    then:
      - {result: succeeded, given: PosX(SELF) = 19, expect: {do: Shoot, target: bo}}
      - {result: succeeded, given: Ammo(SELF) = 0, expect: {do: Halt}}
      - {result: succeeded, given: [Ammo(SELF) = 2, InCover(bo), Ammo(bo) = 0], expect: {do: Throw, target: bo}}
      - {result: succeeded, given: [Grenades(SELF) = 0, Ammo(SELF) = 1], expect: {do: Halt}}
      - {result: succeeded, given: [Ammo(SELF) = 6, Health(SELF) = 45], expect: {do: Heal}}
      - {result: succeeded, given: [Health(SELF) = 85, not InCover(bo), Ammo(bo) = 5], expect: {do: Shoot, target: bo}}
      - {given: Health(SELF) = 25, expect: {do: Heal}}
  states: {<<: *fight, character: states}
  tree: {<<: *fight, character: tree}
  plan: {<<: *fight, character: plan}

  # A search may weigh close calls otherwise, so it is held only to what is beyond doubt.
  search: &beyond_doubt
    character: search
    given: *start
    expect: {do: Approach, target: bo}
    then:
      - {result: succeeded, given: [PosX(SELF) = 19, Health(bo) = 20], expect: {do: Shoot, target: bo}}
      - {result: succeeded, given: [InCover(bo), Ammo(bo) = 0], expect: {do: Throw, target: bo}}
      - {result: succeeded, given: [Grenades(SELF) = 0, Ammo(SELF) = 0], expect: {do: Halt}}
      - {result: succeeded, given: [Ammo(SELF) = 6, Health(SELF) = 10, Health(bo) = 60], expect: {do: Heal}}
  hybrid: {<<: *beyond_doubt, character: hybrid}

  the player fires, ducks and reloads:
    character: player
    given: [Foe(SELF) = it, Ammo(SELF) = 1]
    expect: {do: Fire, target: it}
    then:
      - {result: succeeded, given: Ammo(SELF) = 0, expect: {do: Duck}}
      - {result: succeeded, given: InCover(SELF), expect: {do: Reload}}
