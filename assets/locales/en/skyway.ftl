### Skyway in play.

## The scoreboard and the window's title

skyway-coins = Coins
skyway-flying = Flying
# Follows the mode's name in the window's title.
skyway-summary = level { $level }, score { $score }

## The HUD

skyway-level = LEVEL { $level }
skyway-best = best { $score }
# These two, and skyway-flying, are the state of the player's plane.
skyway-ready = Ready
skyway-shielded = Shielded
skyway-start-heading = READY?
skyway-start-together = The first flap starts the run
skyway-flap = { $keys } to flap
skyway-take-controls = { $key } to take the controls
skyway-rejoin = You rejoin if a teammate lasts { $seconds } s more
# Each of these three shows before a run's first obstacle of its kind.
skyway-first-pillars = Keep flapping, and aim for the gap
skyway-first-gate = This gate rises and falls
skyway-first-balloons = Goblin balloons! They come fast
skyway-new-best = NEW BEST

## The results

# $time is minutes and seconds, such as 1:05.
skyway-result = Level { $level } after { $time } on { $difficulty }
ending-pillars = A pillar was in the way.
ending-gate = A moving gate caught the last plane.
ending-balloons = A goblin's balloon got there first.
ending-ground = The last plane ran out of sky.
praise-gaps = Ace
    .deed =
        { $count ->
            [one] Through { $count } gap
           *[other] Through { $count } gaps
        }
praise-coins = Magpie
    .deed =
        { $count ->
            [one] Caught { $count } coin
           *[other] Caught { $count } coins
        }
praise-streak = Steady hand
    .deed = A streak of { $count }
