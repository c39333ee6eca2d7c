# "Feed the fire": he fuels one that is near, and builds one only if there is none.
intents:
  TendFire:
    negated: Dont
    priority: 1
    examples:
      - (feed|stoke|fuel|refuel|tend|tend to|watch|mind|relight|rekindle|stoke up|build up) [our|my|that] (fire|campfire|fire pit|firepit)
      - (get|keep) [our|my|that] (fire|campfire|fire pit|firepit) (going|lit|burning|alive|started) [again]
      - (put|add|throw|toss) [a|some|more] (wood|log|fuel) (in|on|to) (fire|campfire)
      - add [some|more] (fuel|wood|logs) [to it]
      - (fire|campfire) (is dying|is going out|is low|is getting low|needs wood|needs fuel|needs more wood)
  not letting it go out: {meaning: TendFire, examples: [do not let (fire|campfire) (go out|die)]}
  alimentar a fogueira:
    meaning: TendFire
    negated: Dont
    language: pt
    examples:
      - (alimenta|alimente|alimentar|aviva|avive|atiça|reacende|cuida da) [a|o] (fogueira|fogo|lume)
      - (põe|ponha|deita|mete|coloca) lenha (na|no) (fogueira|fogo|lume)
      - (mantém|mantenha) [a|o] (fogueira|fogo|lume) (acesa|aceso)

define:
  TheirFire($who, $fire): InSight($fire) and IsFireplace($fire) and Distance($who, $fire) < 20
  # "Light a fire", said beside a pit that has gone out, means that pit.
  WantsFire($who): >
    Asked($who, TendFire) or Asked($who, Build(fire)) and TheirFire($who, $pit) and FirePit($pit) and FuelLeft($pit) < 60

deciders:
  get_the_fire_going:
    rules:
      - {name: go to whoever asked, when: not InSight($who), do: GoTo, target: $who, backoff: 5, priority: 4}
      - name: feed it
        when: TheirFire($who, $fire) and Carried(log) > 0
        do: AddFuel(log)
        target: $fire
        answers: $who
        least: Distance($who, $fire)
        backoff: 2
        priority: 3
      - name: build one
        when: not TheirFire($who, $fire) and CanBuild(campfire)
        do: Build(campfire)
        target: $who
        answers: $who
        backoff: 2
        priority: 2
      - name: find what it takes
        when: >
          Carried(log) = 0 and $kind = log
          or not CanBuild(campfire) and not TheirFire($who, $fire) and Takes(campfire, $kind) > Carried($kind)
        use: obtain
        with: [$kind]
        priority: 5

dialogue:
  to tend the fire: {meaning: Task(TendFire), say: {en: see to the fire, pt: tratar da fogueira}}
  agree to tend the fire:
    meaning: Agree(TendFire)
    when: not Gruff(SELF)
    say: {en: I'll see to the fire., pt: Eu trato da fogueira.}
