# In `wits sim`, the pedlar stands in for a player with light fingers.

characters:
  pedlar:
    extends: person
    traits: {extroversion: 8}
    needs: []
    layers: {Behaviour: peddle}

deciders:
  peddle:
    routine:
      duties:
        steal a loaf:
          from: 8:00
          to: 10:00
          once: true
          when: Time(SELF) < 1200
          use: rob the baker
        hang about:
          when: Kind($place) = meeting_place and $pastime = Mingle
          from: 15:00
          to: 21:00
          use: spend a while
          with: [$place, $pastime]
        lie low:
          when: $place = millpond and $pastime = Admire
          use: spend a while
          with: [$place, $pastime]

  rob the baker:
    tree:
      sequence:
        - {when: $place = counter, use: go, with: [$place]}
        - {do: Steal(loaf), target: Mara}
