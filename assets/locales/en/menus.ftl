### The menus that need no network. A `.title` follows the game's name in the window's title.

## Main menu

main-menu-tagline = Hold the line against the goblins, together
main-menu-version = version { $version }
main-menu-continue = Continue
    .several = { $count } saved runs
    .damaged = A saved run cannot be continued, and has been left as it is. { $reason }
main-menu-solo = Solo
main-menu-host = Host
main-menu-career = Career
main-menu-tutorial = How to Play

saved-runs-heading = Continue a run
    .title = saved runs
saved-runs-solo = { $difficulty }, solo
saved-runs-hosted = { $difficulty }, hosted

quit-heading = Quit the game?
    .title = quit?
quit-message = The goblins will wait for you.
quit-stay = Stay

tutorial-heading = How to Play
    .title = how to play

## Solo

# $count is the number of players at this machine.
setup-solo-heading = Solo
    .title = solo, { $count } on the couch
setup-difficulty = Difficulty
setup-hero = Hero
setup-look = Look
setup-slowed = Slowed to { $percent }% in Settings, so this run is not ranked.
setup-replaces = A new run replaces your saved one: { $run }
setup-start = Start
setup-bots = Teammates
    .count =
        { $count ->
            [0] No bots
            [one] { $count } bot
           *[other] { $count } bots
        }
# Beside the best score for this difficulty and number of players.
setup-best =
    { $count ->
        [one] Best: { $difficulty }, { $count } player
       *[other] Best: { $difficulty }, { $count } players
    }
setup-best-of-all = Best of all: { $score }

## Choosing a hero

heroes-heading = Choose your hero
    .title = heroes
heroes-open = Choose a hero
    .short = Heroes
heroes-choose = Choose
heroes-recharge = every { $seconds } s
heroes-party = For the party
heroes-locked = Locked by the feat { $feat }: { $task }
heroes-not-in = Not in { $mode }, which has no guns

## Guests, who share this machine. $player is a tag such as "P2", and $button is a key or a button.

setup-guest-join = { $player }: { $button } to join
setup-guest-needs-pad = { $player }: Plug in a pad to join
guest-hint = { $button } leaves
guest-hint-with-heroes = ◄► hero · ▲▼ look · { $button } leaves

## Scores

scores-heading = Scores
scores-title =
    { $count ->
        [one] scores, { $count } run
       *[other] scores, { $count } runs
    }
    .reading = scores, reading
    .unreadable = scores, unreadable
scores-on-server = On { $address }
scores-on-this-machine = On this machine
scores-reading = Reading the scores…
scores-empty = No runs on this board yet. Be the first!
    .new-season = The rules have changed, so this board starts afresh. Its earlier runs are in season { $season }.
    .past = This board had no runs in season { $season }.
scores-no-home = This user has no home folder to keep scores in.
scores-column-rank = Rank
scores-column-team = Team
scores-column-score = Score
scores-players = Players
# $season is a number. Runs compete only with those of their own season.
scores-season = Season
    .past = { $season } (past)
    .current = { $season } (current)
# Beside the coin that marks a season, a mode, a difficulty or a number of players.
scores-marked = Has runs
scores-date = { $date } (UTC)
# For a team of three or more: its best player, and how many others there were.
scores-team-shortened = { $name } +{ $others }
scores-this-run = This run
scores-rank = Rank { $rank }
# $time is minutes and seconds, such as "12:05".
scores-completed = Played to the end after { $time }
scores-abandoned = Left after { $time }
