### Siege and Warren in play, and the parts of the HUD and the results that Skyway shares.

## The scoreboard and the window's title

battle-kills = Kills
battle-choosing = Choosing
battle-fighting = Fighting
# Follows the mode's name in the window's title.
battle-summary = wave { $wave }, score { $score }

## The HUD of every mode

hud-team-score = team score
hud-score = score
# These three follow a teammate's name.
hud-away = away
hud-paused = paused
hud-down = DOWN
hud-practice = PRACTICE
hud-waiting = Waiting { $seconds } s for a teammate to come back
# Marks one of several players who share a screen.
hud-player-tag = P{ $number }

## A battle's HUD

# Follows the name of a teammate who is picking an upgrade.
battle-teammate-choosing = choosing
battle-wave = WAVE { $wave }
battle-seconds-left = { $seconds } s left
# In place of a combo that can grow no more.
hud-combo-most = MAX
battle-close-call = CLOSE CALL!
battle-get-ready = Get ready!
battle-goblins =
    { $count ->
        [one] { $count } goblin
       *[other] { $count } goblins
    }
# Each is shouted over a reaction between statuses. Keep it to one short word.
battle-explosion = Boom!
battle-shatter = Shatter!
battle-leap = Zap!
battle-goblins-left =
    { $count ->
        [one] { $count } goblin left
       *[other] { $count } goblins left
    }
# Over a teammate who is down.
battle-help-teammate = Help { $name }!
battle-watching-or-click = Watching { $name }. { $key } or click to switch
battle-watching = Watching { $name }. { $key } to switch
battle-watch = { $key } to watch a teammate

## Advice. Players who share a screen see only what comes before the first ". ".

advice-others-choosing = Waiting for the others to choose
advice-being-revived = Hold on: you are being revived
advice-supplies-wait = Finish the task! Until then, no bomb reloads and no box comes
advice-down = You are down. Crawl to a teammate!
advice-reviving = Reviving…
advice-leech = A leech! Strike it off with { $keys }
advice-keg = Take the keg to the barricade. { $keys } throws it
advice-ballista = { $keys } fires the ballista
advice-revive = To revive a teammate, stand by them without being hurt
# $keys is such as "A and D", "J or click" or "Left stick".
advice-run = { $keys } to run
advice-jump = { $keys } to jump. Hold it to go higher
advice-gun = { $keys } to shoot
advice-sword = { $keys } for the sword
advice-bow = { $keys } for the bow. Its arrows pierce a whole line
advice-bomb = { $keys } for the bomb, when there are too many
advice-drop = { $keys } drops you through a ledge that you stand on
advice-sword-and-pots = { $keys } for the sword. It breaks pots too
advice-hero-move = { $keys } for your hero's move. Nothing can hurt you while it lasts

## Banners. The game puts a heading that holds a name in capitals.

banner-wave-cleared = WAVE CLEARED!
banner-victory = VICTORY!
    .advice = The goblins are beaten. Now see how long you can last
banner-new-goblin = NEW: { $goblin }
banner-objective-won = WELL DONE
    .reward = { $gold } gold and a heart for everyone
banner-objective-lost = NO REWARD
    .advice = The objective is lost. Finish the wave
banner-horde = THE HORDE
    .advice-siege = Five surges. One bomb will not be enough
    .advice-warren = Five surges. Lead them over the spikes
banner-boss-falls = { $goblin } falls!

## The results of every mode

results-victory = VICTORY
results-game-over = GAME OVER
results-new-best = New best!
results-unranked = This run does not count toward your best
results-did-not-play = You did not play in this run
results-no-best = No best score yet
results-best = Best so far: { $score }
results-from-departed = { $score } from players who left

## A battle's results

results-waves-cleared =
    { $waves ->
        [one] { $waves } wave cleared on { $difficulty }
       *[other] { $waves } waves cleared on { $difficulty }
    }
results-wave-reached = Reached wave { $wave }

## What ended a run. $left is how many goblins the wave still had.

ending-goblins-left =
    { $left ->
        [0] The wave was all but won.
        [one] Only { $left } goblin was left.
       *[other] { $left } goblins were left.
    }
ending-goblin = The last blow: { $goblin }. { ending-goblins-left }
ending-missile = The last heart went to something thrown. { ending-goblins-left }
ending-trap = The spikes had the last word. { ending-goblins-left }
ending-fall = It was one fall too many. { ending-goblins-left }
ending-overrun = The goblins broke through. { ending-goblins-left }

## What each player is praised for

praise-revives = Lifesaver
    .deed =
        { $count ->
            [one] Revived a friend
           *[other] Revived friends { $count } times
        }
praise-combo = Unstoppable
    .deed = A combo of { $count }
praise-sword = Blademaster
    .deed = { $count } cut down
praise-gun = Gunslinger
    .deed = { $count } shot down
praise-bow = Sharp eye
    .deed = { $count } pinned by arrows
praise-bomb = Big bang
    .deed = { $count } blown up
praise-gear = Tinkerer
    .deed = { $count } to gear and traps
praise-kills = Goblin's bane
    .deed = { $count } smacked in all
praise-anybody = Stout heart
    .deed = Scored { $score }
    .stood = Stood their ground

## A build

build-upgrades = Upgrades { $used }/{ $places }
build-relics = Relics { $used }/{ $places }
# $name and $text are those of the hero's move.
build-hero = { $name }: { $text } { $rule }
build-dealt = { $percent }% of damage
build-gear = Gear and traps
build-burning = Burning
build-reactions = Reactions
