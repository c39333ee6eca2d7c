tests:
  the Big Five shift thresholds and decay:
    minds:
      harsh: {given: Trait(agreeableness) = 1}
      mild: {given: Trait(agreeableness) = 10}
    events: &insult Event(Action-End, rob, Insult, SELF)
    expect: {holds: Feels(Anger) = 3.5}
    then:
      - {mind: mild, events: *insult, expect: {holds: Feels(Anger) = 1.5}}
      - {wait: 200, expect: {holds: Feels(Anger) = 1.5 / 8}}
      - {mind: harsh, expect: {holds: Feels(Anger) = 3.5 / 2}}

  a relationship grows and sours:
    expect: {holds: Relationship(bo) = stranger}
    then:
      - events: Event(Action-End, bo, Praise, SELF)
        expect: {holds: Relationship(bo) = acquaintance}
      - events: ["Event(Action-End, bo, Help, SELF)", "Event(Action-End, bo, Give(pie), SELF)"]
        expect: {holds: [Relationship(bo) = friend, Friend(bo), not Friend(bo) = false]}
      - events: Event(Action-End, bo, Steal(pie), SELF)
        expect: {holds: [Relationship(bo) = disliked, not Friend(bo)]}
      - events: Event(Action-End, bo, Attack, SELF)
        expect: {holds: [Relationship(bo) = enemy, Closeness(bo) = -10]}

  old neighbours draw lots, unless it is written:
    character: Brom
    events: ["Event(Property-Change, SELF, IsLocal(Ansel), true)", "Event(Property-Change, SELF, IsLocal(Tilda), true)"]
    expect: {holds: [Closeness(Ansel) >= 0, Relationship(Tilda) = best_friend]}

  friends and enemies are felt for:
    given: [Closeness(bo) = 7, Closeness(cy) = -7, Trait(agreeableness) = 5, Trait(openness) = 10]
    events: ["Event(Action-End, di, Give(pie), bo)", "Event(Action-End, di, Help, bo)", "Event(Action-End, di, Attack, cy)"]
    expect: {holds: ["Feels(Happy-For, bo)", "Feels(Admiration, di)", "Feels(Gloating, cy)"]}
    then:
      - {events: "Event(Action-End, di, Attack, bo)", expect: {holds: "Feels(Pity, bo)"}}
      - {events: "Event(Action-End, ed, Steal(pie), bo)", expect: {holds: "Feels(Reproach, ed)"}}

  a wave from afar, and another kind of wave next:
    given:
      - &at_ease PosX(SELF) = 0 and PosZ(SELF) = 0 and Trait(neuroticism) = 5 and Trait(conscientiousness) = 5
      - Trait(extroversion) = 5 and Trait(agreeableness) = 4
      - WouldWaveAt(bo) and IsPerson(bo) and InSight(bo) and PosX(bo) = 9 and PosZ(bo) = 0
    expect: {layer: Gesture, do: "Pose(wave(bo), -, -, -)"}
    then:
      - {wait: 2, expect: {layer: Gesture, do: nothing}}
      - {wait: 600, expect: {layer: Gesture, do: "Pose(wide_wave(bo), -, -, -)"}}

  the shy gaze for a second and a half:
    given: [*at_ease, Trait(extroversion) = 4, &bo_is_near IsPerson(bo) and InSight(bo) and PosX(bo) = 3 and PosZ(bo) = 0]
    expect: &gazes {layer: Gesture, do: "Pose(-, gaze(bo), *, *)"}
    then:
      - {wait: 1.4, expect: *gazes}
      - {wait: 0.1, expect: &looks_off {layer: Gesture, do: "Pose(-, glance_away, *, *)"}}
  the bold gaze for three:
    given: [*at_ease, Trait(extroversion) = 10, *bo_is_near]
    expect: *gazes
    then:
      - {wait: 2.9, expect: *gazes}
      - {wait: 0.1, expect: *looks_off}

  face and posture follow traits and mood:
    given: [*at_ease, Trait(extroversion) = 8, Trait(agreeableness) = 6, Trait(conscientiousness) = 8, Trait(neuroticism) = 7]
    expect: {layer: Gesture, do: "Pose(-, -, smile, upright)"}
    then:
      events: ["Event(Action-End, rob, Attack, SELF)", "Event(Action-End, rob, Attack, SELF)"]
      expect: {layer: Gesture, do: "Pose(-, -, frown, slumped)"}
