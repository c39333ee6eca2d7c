# A state for each step of each trade. Between two steps it sees to any need that is nearly low.
characters:
  machine:
    layers: {Behaviour: daily round}

deciders:
  daily round:
    states:
      # A group is entered at the first of its states that holds. If none does, the next in the list is tried.
      any:
        done: [care, duty]
        failed: [care, duty]
      care:
        states:
          drink: {when: NearlyLow(Thirst) and NeedPlace(Thirst) = $well, do: Drink, target: $well}
          eat: {when: NearlyLow(Hunger) and NeedPlace(Hunger) = $canteen, do: Eat, target: $canteen}
          rest: {when: NearlyLow(Comfort) and NeedPlace(Comfort) = $house, do: Rest, target: $house}
      duty:
        go: {to: care, when: Failing(SELF) > 0}
        states:
          work:
            when: Willing(SELF) and Job(SELF) = $job and Depot(SELF) = $depot
            states:
              gather: {when: Trade(SELF) = gather and not Loaded(SELF) and Stock($job) > 0, do: Gather, target: $job}
              haul: {when: Trade(SELF) = gather and Loaded(SELF), do: Unload, target: $depot}
              fetch: {when: Trade(SELF) = craft and not Loaded(SELF) and Stock($depot) > 0, do: Take, target: $depot}
              craft: {when: Trade(SELF) = craft and Loaded(SELF), do: Craft, target: $job}
          stroll: {when: Home(SELF) = $house, do: Stroll, target: $house, go: work}
