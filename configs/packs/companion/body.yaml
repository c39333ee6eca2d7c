# Its body language. common/gestures is for those who talk with other minds, which a companion never does.
deciders:
  body language:
    gestures:
      arms:
        wave: {when: "Heard($who, Greet) or Heard($who, Farewell)", target: $who, seconds: 2}
      head:
        gaze:
          when: IsPerson($who) and InSight($who) and Distance($who) < 6
          least: Distance($who)
          cooldown: {seconds: 20, per: $who}
          target: $who
          seconds: 3
      face:
        frown: {priority: 1, when: Feels(Anger) > 0}
        smile: {when: Feels(Joy) > 0}
