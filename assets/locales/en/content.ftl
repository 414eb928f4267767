### The names and descriptions of the game's content. Each id is a kind and a stable key.

## Timed power-ups

power-frenzy = Frenzy
    .text = twice the pace
power-might = Might
    .text = twice the damage
power-aegis = Aegis
    .text = nothing can hurt you

## Hats, which players know as looks

hat-plume = Plume
hat-horns = Horns
hat-ears = Ears
hat-crown = Crown
hat-pirate = Pirate
hat-chef = Chef
hat-antlers = Antlers
hat-wizard = Wizard
hat-halo = Halo
hat-top = Top hat
hat-laurel = Laurel
hat-bucket = Bucket
hat-jester = Jester
hat-mushroom = Mushroom
hat-candle = Candle
hat-aviator = Aviator
hat-miner = Miner
hat-wolf = Wolf
hat-pumpkin = Pumpkin
hat-feathered = Feathered
hat-party = Party
hat-flame = Flame
hat-skull = Skull
hat-nest = Nest
hat-wings = Wings

## Siege's goblins. `.advice` goes under the name when one first comes.

goblin-siege-grunt = Grunt
    .advice = Step away when the club goes up
goblin-siege-archer = Archer
    .advice = Keep moving, or bat its arrows away with the sword
goblin-siege-imp = Imp
    .advice = Look up: it hovers, then dives
goblin-siege-leaper = Leaper
    .advice = Watch the ledges: it pounces on where you are going
goblin-siege-shield-bearer = Shield Bearer
    .advice = Bolts bounce off its front: get behind it, or change weapon
goblin-siege-sapper = Sapper
    .advice = Kill it early, and its keg hurts only goblins
goblin-siege-brute = Brute
    .advice = Jump its ground slam
goblin-siege-shaman = Shaman
    .advice = It heals and summons: kill it first
goblin-siege-leech = Leech
    .advice = If it latches on, swing your sword or use your move
goblin-siege-banner-bearer = Banner Bearer
    .advice = Goblins near its banner take half damage: kill it first
goblin-siege-wolf-rider = Wolf Rider
    .advice = When it howls, get ready to jump
goblin-siege-burrower = Burrower
    .advice = Step off the mound, and hit it when it comes up
goblin-siege-nest = Nest
    .advice = It hatches runts until it is broken
goblin-siege-battering-ram = Battering Ram
    .advice = Break it before it breaks the gate
goblin-siege-runt = Runt
    .advice = Weak alone, but never alone
goblin-siege-gnat = Gnat
    .advice = Weak alone, but never alone
goblin-siege-warlord = Grubnash the Warlord
    .advice = Jump his shockwaves, get above his charge, and step off the mark
goblin-siege-matriarch = Skreel the Matriarch
    .advice = Bat her fireballs, jump her swoop, and stand between the marks
goblin-siege-tinker = Fizzwick the Tinker
    .advice = Leave the beam's level, step off the marks, and back away from the saws

## Warren's goblins. `.advice` goes under the name when one first comes.

goblin-warren-grunt = Grunt
    .advice = Step away when the club goes up
goblin-warren-archer = Archer
    .advice = Put a wall between you, or bat its arrows away
goblin-warren-imp = Imp
    .advice = It darts from afar, and flies over traps
goblin-warren-leaper = Leaper
    .advice = It pounces on where you are going: use your move, or stop
goblin-warren-sapper = Sapper
    .advice = Shoot it early, and its keg hurts only goblins
goblin-warren-brute = Brute
    .advice = Use your move to pass its shockwaves
goblin-warren-shaman = Shaman
    .advice = It heals and summons: kill it first
goblin-warren-leech = Leech
    .advice = If it latches on, swing your sword or use your move
goblin-warren-banner-bearer = Banner Bearer
    .advice = Goblins near its banner take half damage: kill it first
goblin-warren-wolf-rider = Wolf Rider
    .advice = When it howls, step aside
goblin-warren-burrower = Burrower
    .advice = Step off the mound, and hit it when it comes up
goblin-warren-nest = Nest
    .advice = It hatches runts until it is broken
goblin-warren-runt = Runt
    .advice = Weak alone, but never alone
goblin-warren-gnat = Gnat
    .advice = Weak alone, but never alone
goblin-warren-delver = Mudgut the Delver
    .advice = Use your move to pass his shockwaves, step aside from his drill, and step off the marks
goblin-warren-matriarch = Skreel the Matriarch
    .advice = Bat her fireballs, step aside from her swoop, and step off the marks

## An elite's trait, which is written over its head.

trait-swift = Swift
trait-armoured = Armoured
trait-volatile = Volatile
trait-mending = Mending
trait-brood = Brood

## Objectives. `.advice` is the one line that explains each, and `.map` is its name on a way's card.

objective-gate = HOLD THE GATE
    .advice = Kill the goblins and the ram before they break the gate
    .map = Hold the gate
objective-keg = CARRY THE KEG
    .advice = Pick up two kegs, and take each to the barricade
    .map = Carry the keg
objective-nests = SMASH THE NESTS
    .advice = Follow the markers, and destroy every nest
    .map = Smash the nests
objective-beacons = LIGHT THE BEACONS
    .advice = Stand by each marked beacon until it burns
    .map = Light the beacons

## Skyway's skies

sky-meadow = THE MEADOWS
sky-canyon = GOBLIN CANYON
sky-storm = THE STORM
sky-starlight = STARLIGHT

## Modes

# A few words on what a mode is.
pitch-siege = Hold the ramparts
pitch-skyway = Fly as far as you dare
pitch-warren = Raid their tunnels
# What a mode counts its progress in.
progress-wave = Wave
    .numbered = Wave { $number }
progress-level = Level
    .numbered = Level { $number }

## How to Play

# The line under a mode's lessons.
footnote-siege = Pick an upgrade after each wave. You can hold six, and six relics
footnote-skyway = The first flap starts the run
footnote-warren = Stand by a fallen friend to revive them
lesson-sword = Sword
    .text = Hits all in its arc, knocks them back, and bats arrows away.
lesson-move = Your hero's move
    .text = Nothing can hurt you while it lasts. It is back in a few seconds, or at once if it saves you from a blow.
lesson-statuses = Statuses
    .text = Fire on oil explodes. A heavy blow shatters the frozen. Shock leaps between the chilled.
lesson-objectives = Objectives
    .text = Many waves set a task: a gate, kegs, nests or beacons. Follow the markers. Doing it pays gold.
lesson-camp = Gold and camp
    .text = Kills fill everyone's purse. Before each boss, spend it on relics, fusions and healing.
lesson-siege-run = Run and jump
    .text = Hold to jump higher. Press down to drop through a ledge.
lesson-siege-gun = Plasma gun
    .text = Aim with mouse or right stick, or face them. Quick kills score more.
lesson-siege-bow = Bow
    .text = Pierces a whole line, shields too. Arrows come from drops.
lesson-siege-bomb = Plasma bomb
    .text = Kills every goblin on the field, then takes a while to reload.
lesson-siege-survive = Stay alive
    .text = Dodge when you see a wind-up. Fetch your health box. Stand by a fallen friend to revive them.
lesson-warren-move = Run
    .text = Aim with mouse or right stick, or face them. Quick kills score more.
lesson-warren-bow = Bow
    .text = Pierces a whole line. Arrows come from goblins and pots.
lesson-warren-traps = Traps
    .text = The plate turns red before the spikes come up. They hurt goblins too, so lead them over.
lesson-warren-pots = Pots
    .text = Break them for hearts and arrows. They are never in your way.
lesson-skyway-flap = Flap
    .text = Each press lifts you. Let go, and you fall. The ground is hard.
lesson-skyway-gaps = Thread the gaps
    .text = One touch is a crash. Each gap scores. From level 2, some are gates that rise and fall.
lesson-skyway-coins = Dare for coins
    .text = They skim the edge of each gap. Take all five of an arc, and the next are worth more, up to five times.
lesson-skyway-levels = Ever faster
    .text = The level rises every 12 seconds. The course speeds up, and its gaps come sooner and narrower.
lesson-skyway-balloons = Goblin balloons
    .text = They blow in from level 4. They bob, and come faster than the pillars do.
lesson-skyway-together = Fly together
    .text = Everyone has their own coins. If you crash, you rejoin when a teammate reaches the next level.
