tests:
  in a talk it shows how many deeds it knows of, so that it is told only the rest:
    character: resident
    given: Doing(Behaviour) = Converse
    events: Event(Action-End, rob, Steal(pie), cy)
    expect: [{layer: Dialogue, do: nothing}, {holds: "Posted(Knows(SELF, theft, rob)) = 1"}]
    then:
      - events: Event(Action-End, rob, Steal(axe), cy)
        expect: [{layer: Dialogue, do: nothing}, {holds: "Posted(Knows(SELF, theft, rob)) = 2"}]
