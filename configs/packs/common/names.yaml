# People and places, which a mind knows by name. `Name(x)` is what each is called, and otherwise its id is.
# To make more of them known, add a clause to any of these definitions.
format: 1

game:
  beliefs: ["IsPerson(*)", "IsPlayer(*)", "IsPlace(*)", "Name(*)", "Job(*)", "Home(*)", "Workplace(*)", "Closeness(*)",
            "Gender(*)"]

define:
  KnowsPerson($one): >-
    IsPerson($one) or IsPlayer($one) or Rumour(*, $one) or WorksAs($one, $job) or LivesAt($one, $home)
    or Closeness($one) = $closeness
  KnowsPlace($spot): IsPlace($spot) or WorksAt($one, $spot)
  WorksAs($one, $job): Job($one) = $job
  WorksAt($one, $spot): Workplace($one) = $spot
  LivesAt($one, $spot): Home($one) = $spot
  IsWordForJob($word, $job): $word = $job
  HasGender($one, $gender): Gender($one) = $gender

slots:
  # Where the mind does not know which, either pronoun will do.
  man:
    known: KnowsPerson($it) and not HasGender($it, female)
    pronouns: [he, him, his, that guy]
  woman:
    known: KnowsPerson($it) and not HasGender($it, male)
    pronouns: [she, her]
  person:
    includes: [man, woman]
    known: $it = SELF
    pronouns: [they, them]
  person by trade:
    extends: person
    known: WorksAs($it, $job) and IsWordForJob($word, $job)
  place:
    known: KnowsPlace($it)
    pronouns: [there, it, that, over there, that place]
