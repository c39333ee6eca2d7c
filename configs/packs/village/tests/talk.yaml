tests:
  two friends meet, take turns and part:
    minds: &neighbours
      ann:
        given:
          - &idle World(Hour) = 19 and World(Weather) = rain and Hunger(SELF) = 100 and Company(SELF) = 100 and PosZ(SELF) = 0
          - PosX(SELF) = 0 and InSight(bo) and PosX(bo) = 5 and PosZ(bo) = 0 and Closeness(bo) = 4
          - Trait(extroversion) = 8 and Trait(openness) = 9 and Trait(neuroticism) = 2
      bo:
        given:
          - *idle
          - PosX(SELF) = 5 and InSight(ann) and PosX(ann) = 0 and PosZ(ann) = 0 and Closeness(ann) = 1
          - Trait(extroversion) = 8 and Trait(openness) = 2 and Trait(neuroticism) = 9
    expect: {do: Idle}
    then:
      # The higher id leads.
      - &bo_invites {mind: bo, expect: {do: Await, target: ann}}
      - &ann_accepts {mind: ann, expect: {do: Await, target: bo}}
      - &bo_steps_up {mind: bo, expect: {do: "WalkTo(2, 0)"}}
      - &bo_is_ready {result: succeeded, expect: {do: Converse, target: ann}}
      - &ann_is_ready {mind: ann, expect: [{do: Converse, target: bo}, {layer: Dialogue, do: nothing}]}
      - expect: {layer: Gesture, do: "Pose(-, look_on(bo), *, *)"}
      - {wait: 3, expect: {layer: Gesture, do: "Pose(-, nod, *, *)"}}
      - mind: bo
        expect: {layer: Gesture, do: "Pose(*, look_away, *, *)"}
      - {wait: 2, expect: {layer: Gesture, do: "Pose(*, look_away, *, *)"}}
      - &bo_greets {mind: bo, expect: {layer: Dialogue, say: Hail(polite), words: Good evening}}
      - &bo_listens {result: succeeded, expect: {layer: Dialogue, do: nothing}}
      - &ann_greets {mind: ann, expect: {layer: Dialogue, say: Hail(warm)}}
      - &ann_listens {result: succeeded, expect: {layer: Dialogue, do: nothing}}
      - {mind: bo, expect: {layer: Dialogue, say: "Weather(rain, dour)"}}
      - *bo_listens
      - {mind: ann, expect: {layer: Dialogue, say: Chat}}
      - *ann_listens
      - {mind: bo, expect: {layer: Dialogue, say: TakeLeave(polite)}}
      - *bo_listens
      - {mind: ann, expect: {layer: Dialogue, say: TakeLeave(warm)}}
      - result: succeeded
        expect: [{do: Part, target: bo}, {layer: Gesture, do: "Pose(small_wave(bo), *, *, *)"}]
      - {mind: bo, expect: {do: Part, target: ann}}
      - events: Event(Action-End, SELF, Part, ann)
        expect: {do: Idle, holds: Closeness(ann) = 1.25}

  one who is called away releases the other:
    minds: *neighbours
    expect: {do: Idle}
    then:
      - *bo_invites
      - *ann_accepts
      - *bo_steps_up
      - *bo_is_ready
      - *ann_is_ready
      - {given: [World(Hour) = 23, Home(SELF) = cottage], expect: {do: WalkTo}}
      - {mind: bo, expect: {do: Idle}}

  so does the leader:
    minds: *neighbours
    expect: {do: Idle}
    then:
      - *bo_invites
      - *ann_accepts
      - {mind: bo, given: [World(Hour) = 23, Home(SELF) = cottage], expect: {do: WalkTo}}
      - {mind: ann, expect: {do: Idle}}

  the lower id does not lead:
    minds: *neighbours
    mind: bo
    expect: {do: Idle}
    then: {mind: ann, expect: {do: Idle}}

  workers and sleepers decline:
    minds: *neighbours
    given: &ann_has_a_job
      World(Hour) = 10 and Workplace(SELF) = mill and StationOf(stone) = mill and PosX(stone) = 0 and PosZ(stone) = 1
      and Home(SELF) = stone
    expect: {do: Work(hands)}
    then:
      - {mind: bo, expect: {do: Idle}}
      - {mind: ann, given: World(Hour) = 23, expect: {do: Sleep}}
      - {mind: bo, expect: {do: Idle}}

  both must be willing:
    minds: *neighbours
    given: Closeness(bo) = -1
    expect: {do: Idle}
    then:
      - *bo_invites
      - {mind: ann, expect: {do: Idle}}
      - {mind: bo, wait: 8, expect: {do: Idle}}
      - {wait: 1, expect: {do: Idle}}

  a witness turns cold at once, and a neighbour only when told:
    minds: *neighbours
    expect: {do: Idle}
    then:
      - mind: bo
        events: Event(Action-End, rob, Steal(loaf), cy)
        hear: {from: rob, text: hello}
        expect: {say: Rebuff, words: I saw}
      - mind: ann
        hear: {from: rob, text: hello}
        expect: {say: Reply(Greet)}
      - {wait: 10, expect: {do: Idle}}
      - *bo_invites
      - *ann_accepts
      - *bo_steps_up
      - *bo_is_ready
      - *ann_is_ready
      - *bo_greets
      - *bo_listens
      - *ann_greets
      - *ann_listens
      - {mind: bo, expect: {layer: Dialogue, say: "News(theft, rob)", words: my own eyes}}
      - *bo_listens
      - {mind: ann, expect: {layer: Dialogue, say: Surprise}}
      - hear: {from: rob, text: hello}
        expect: {say: Rebuff, words: about you}
      - hear: any news?
        expect: {words: Mind your purse around rob}

  a worker pauses to answer a player, and a sleeper does not:
    given: [*idle, PosX(SELF) = 0, *ann_has_a_job, Job(SELF) = miller]
    expect: {do: Work(hands)}
    then:
      - hear: who are you?
        expect: [{words: the miller}, {layer: Behaviour, do: Await, target: player}]
      - {wait: 8, expect: {do: Work(hands)}}
      - {given: World(Hour) = 23, expect: {do: Sleep}}
      - hear: hello
        expect: [{say: Snore}, {layer: Behaviour, do: Sleep}]

  a visitor is greeted to suit the hour, unless it is a known thief:
    given: [*idle, PosX(SELF) = 0, Trait(extroversion) = 7, World(Hour) = 8, IsPerson(pat), InSight(pat), PosX(pat) = 3, PosZ(pat) = 0]
    expect: {layer: Dialogue, words: Good morning, target: pat}
    then:
      - {result: succeeded, expect: {layer: Dialogue, do: nothing}}
      - {wait: 300, given: Trait(extroversion) = 2, expect: {layer: Dialogue, say: Hail(shy)}}
      - {result: succeeded, wait: 300, events: "Event(Action-End, pat, Steal(pie), cy)", expect: {layer: Dialogue, say: Rebuff}}

  words please, wound and mend:
    given: Trait(agreeableness) = 10
    hear: well done
    expect: {holds: Closeness(player) = 0.5}
    then:
      - {hear: you idiot, expect: {say: Rebuff}}
      - {hear: sorry, expect: {say: Reply(Sorry), holds: Closeness(player) = 0}}
