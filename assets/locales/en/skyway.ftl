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

## An expedition's flight

# Follows the mode's name in the window's title.
flight-summary = the flight, score { $score }
flight-title = THE FLIGHT
flight-to-go = Airship in { $seconds } s
flight-airship = GOBLIN AIRSHIP
flight-escapes = Gets away in { $seconds } s
flight-kills = { $count } shot down
flight-start-heading = TAKE THE CONTROLS!
flight-start = Tap { $keys } to flap
flight-keep-flapping = Keep tapping { $key } to stay up. Stop, and you sink
flight-gun = Your gun fires by itself. Fly level with the imps
flight-first-balloons = Shoot the balloons, or fly between them
flight-spilled =
    { $count ->
        [0] A new plane is on its way
        [one] You spilled a coin. A new plane is on its way
       *[other] You spilled { $count } coins. A new plane is on its way
    }
flight-chase-heading = AIRSHIP AHEAD!
flight-chase = Stay level with it, and keep off the red line
flight-downed = SHOT DOWN!
    .line = { $points } points and { $coins } coins for every pilot
flight-escaped = IT GOT AWAY
    .line = No bonus this time. The expedition goes on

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
