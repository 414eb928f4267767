### What lasts from run to run: omens, Threat, feats, the codex and the history.

## Omens, which change the rules of a stage or a wave

omen-darkness = Darkness
    .text = You see only what is near
omen-imp-storm = Imp Storm
    .text = Imps come in flocks
omen-elites = Elites
    .text = Fewer goblins, but a third are crowned
omen-low-gravity = Thin Air
    .text = You float, and leapers come in packs
omen-splitting = Splitting
    .text = Slain goblins leave runts
omen-powder = Powder
    .text = Slain goblins leave lit kegs
omen-blood-moon = Blood Moon
    .text = Goblins are much faster
omen-famine = Famine
    .text = No health boxes or hearts come
omen-glass = Glass
    .text = Goblins are frail, and blows take two hearts
omen-swarm = Swarm
    .text = Far more goblins, but weaker
omen-bombardment = Bombardment
    .text = Rocks fall where you stand
omen-wild-hunt = Wild Hunt
    .text = Wolf riders come in packs

## Threat and the daily. Each step also has the rules of those below it. $date is such as "2027-01-31".

challenge-threat = Threat { $step }
challenge-daily = Daily
    .dated = Daily { $date }
threat-1 = The usual rules.
threat-2 = Elites join every wave.
threat-3 = Bosses are tougher and bring twice the guards, as well.
threat-4 = No hearts come back between stages, as well.
threat-5 = Every way at a fork has an omen, as well.
threat-6 = Some goblins leave a lit keg, as well.
threat-7 = Half as many health boxes and hearts come, as well.
threat-8 = There is no banner, so the first fall is the last.
setup-threat = Threat
    .opens = { $rule } Win on Normal or Hard to open Threat { $next }.
setup-daily = The same run for everyone on { $date } (UTC): the { $hero }, with every card.
scores-day = Day (UTC)
results-unlocked = Unlocked by { $feat }
results-threat-opened = Now open
results-more-unlocks = { $count } more unlocked
    .where = See your Career

## Feats. One that says "in all" is counted across runs.

feat-hold = Hold the Line
    .task = Clear 3 waves in one run
feat-bomb = Demolition
    .task = Bomb 30 goblins in one run
feat-waves-total = Weathered
    .task = Clear 40 waves in all
feat-objectives = Trusted
    .task = Win 20 objectives in all
feat-runs-1 = Recruit
    .task = Finish a run, won or lost
feat-runs-2 = Page
    .task = Finish 2 runs
feat-runs-3 = Squire
    .task = Finish 3 runs
feat-runs-6 = Guard
    .task = Finish 6 runs
feat-runs-9 = Sergeant
    .task = Finish 9 runs
feat-runs-12 = Knight
    .task = Finish 12 runs
feat-runs-15 = Captain
    .task = Finish 15 runs
feat-runs-18 = Banneret
    .task = Finish 18 runs
feat-runs-21 = Commander
    .task = Finish 21 runs
feat-runs-24 = Marshal
    .task = Finish 24 runs
feat-runs-27 = Paladin
    .task = Finish 27 runs
feat-runs-30 = Legend
    .task = Finish 30 runs
feat-king = Kingslayer
    .task = Beat the Goblin King
feat-flawless = Unbowed
    .task = Beat the King without losing a stage
feat-threat-3 = Undaunted
    .task = Win at Threat 3
feat-threat-5 = Dreadnought
    .task = Win at Threat 5
feat-threat-8 = Nothing Left to Fear
    .task = Win at Threat 8
feat-heroes = Many Faces
    .task = Win at any Threat with 4 heroes
feat-omens = Tempting Fate
    .task = Clear 8 stages under omens
feat-many-omens = Doomsayer
    .task = Clear 40 stages under omens
feat-stages = Long Road
    .task = Clear 100 stages in all
feat-daily = News of the Day
    .task = Finish a daily
feat-kills-total = Goblin Bane
    .task = Kill 15,000 goblins in all
feat-gun-total = Sharpshooter
    .task = Shoot 4,000 goblins in all
feat-sword-total = Swordmaster
    .task = Cut down 4,000 goblins in all
feat-bow-total = Hawkeye
    .task = Skewer 1,500 goblins in all
feat-bomb-total = Scorched Earth
    .task = Bomb 2,000 goblins in all
feat-gear-total = Hands Off
    .task = Kill 3,000 goblins with moves and gear in all
feat-revive-total = Field Surgeon
    .task = Revive 15 teammates in all
feat-company = Good Company
    .task = Clear 5 waves with a friend or a bot
feat-relics = Collector
    .task = Hold 6 relics
feat-statuses = Elementalist
    .task = Deal 30,000 damage by fire or reactions in one run
feat-purse = Deep Pockets
    .task = Hold 300 gold
feat-goblins-met = Naturalist
    .task = Meet 20 kinds of goblin
feat-cards-met = Card Sharp
    .task = See 75 cards
feat-skyway = High Flier
    .task = Reach level 5 of Skyway
feat-boss = Giant Slayer
    .task = Clear 5 waves, boss and all
feat-horde = Against the Tide
    .task = Clear 7 waves, horde and all
feat-victory = Gobsmacked
    .task = Clear 15 waves
feat-gun = Hot Barrel
    .task = Shoot 250 goblins in one run
feat-sword = Finely Chopped
    .task = Cut down 200 goblins in one run
feat-bow = Huntsman
    .task = Skewer 150 goblins in one run
feat-fusion = Alchemist
    .task = Fuse two upgrades
feat-revive = Guardian Angel
    .task = Revive 3 teammates in one run
feat-combo = On a Roll
    .task = Reach a combo of 40
feat-score = Champion
    .task = Score 200,000
feat-progress = { $task } ({ $progress }/{ $goal })
reward-hero = Hero: { $hero }
    .unlocked = A new hero: the { $hero }
reward-look = { $look } look
    .unlocked = Unlocked: the { $look } look
reward-relic = Relic: { $relic }
    .unlocked = A new relic can be found: { $relic }

## The Career screen

career-heading = Career
career-tab-feats = Feats
career-tab-goblins = Goblins
career-tab-cards = Cards
career-tab-omens = Omens
career-tab-runs = Runs
career-feats = Done: { $done } of { $count }
career-met = Met: { $met } of { $count }
career-best-threat = The { $hero } has won at Threat { $step }
    .none = No win with the { $hero } on Normal or Hard yet
career-runs =
    { $count ->
        [one] { $count } run, { $won } won
       *[other] { $count } runs, { $won } won
    }
career-no-runs = No runs yet
    .advice = Each run that you finish, won or lost, is kept here.
career-run-won = Victory
# $reached is such as "Stage 5".
career-run-lost = { $reached }, lost to { $goblin }
codex-unmet = Not met yet
    .advice = You will know it when you see it.
codex-locked = A locked relic
codex-card =
    { $kind ->
        [relic] { $name }, a relic
        [fusion] { $name }, a fusion
       *[upgrade] { $name }, an upgrade
    }
