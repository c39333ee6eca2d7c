# Trapping. The game sets the Rabbit King on whoever kills a 21st rabbit, and he never gives up. But a rabbit that is left
# in its trap dies after five days, and its meat is nobody's fault. So he lays many traps early, waits, and keeps his few
# kills for hard times.
define:
  Traps(SELF): count($trap where Trap($trap))
  # All the companions share the count, as the game does.
  MayKill(SELF): Default(Posted(Killed(rabbit)), 0) < 18
  WantsRabbit(SELF): MayKill(SELF) and Hungry(SELF) or WantsEarmuffs(SELF)

  # In spring the rain closes the holes.
  TrappingSeason(SELF): World(Season) != spring

  NeedsAHand($trap): IsSprung($trap) and (not HasCatch($trap) or WantsRabbit(SELF))
  WorthChecking($trap): NeedsAHand($trap) or TrappingSeason(SELF) and not InSight($trap) and Today(SELF) - SeenAt($trap) > 1.5
