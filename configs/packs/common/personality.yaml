# The Big Five, rolled from 1 to 10 for each mind: `include: [common/personality]`, and then `extends: person`.
format: 1

game:
  beliefs: ["Trait(friendliness)"]   # optional

define:
  # From -1 to 1: how far a trait lies from the middle.
  Leaning($trait): (Trait($trait) - 5.5) / 4.5
  Shy(SELF): Trait(extroversion) <= 4
  Friendliness(SELF): Default(Trait(friendliness), Trait(agreeableness))

characters:
  person:
    traits:
      openness: [1, 10]
      conscientiousness: [1, 10]
      extroversion: [1, 10]
      agreeableness: [1, 10]
      neuroticism: [1, 10]
    dispositions:
      # The outgoing are easily pleased, and stay so.
      "*": {threshold: 1 - Leaning(extroversion), decay: 1 - Leaning(extroversion) / 2}
      # The neurotic are easily hurt, and brood.
      Distress: &hurt {threshold: 1 - Leaning(neuroticism), decay: 1 - Leaning(neuroticism) / 2}
      Fear: *hurt
      Fears-Confirmed: *hurt
      Disappointment: *hurt
      # The agreeable are slow to anger and quick to forgive, and feel for others.
      Anger: &hostile {threshold: 1 + Leaning(agreeableness), decay: 1 + Leaning(agreeableness) / 2}
      Reproach: *hostile
      Resentment: *hostile
      Gloating: *hostile
      Hate: *hostile
      Gratitude: &warm {threshold: 1 - Leaning(agreeableness), decay: 1 - Leaning(agreeableness) / 2}
      Pity: *warm
      Happy-For: *warm
      # The conscientious take their own deeds to heart.
      Pride: &dutiful {threshold: 1 - Leaning(conscientiousness), decay: 1 - Leaning(conscientiousness) / 2}
      Shame: *dutiful
      Gratification: *dutiful
      Remorse: *dutiful
      # The open are easily taken with things.
      Admiration: &curious {threshold: 1 - Leaning(openness), decay: 1 - Leaning(openness) / 2}
      Love: *curious
      Hope: *curious
