-- Turns LuaJIT's compiler off. In Debian 12's build a compiled loop over `pairs` can skip items (LuaJIT's bugs 827 and
-- 1510) or crash (829). The game's code branches so much that compiling it saved only a fifth of a three-day run.
jit.off()
